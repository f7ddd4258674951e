package io.offslice.stress.protocols;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import io.offslice.LongSlice;
import io.offslice.SliceArena;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.JJ_Result;
import org.openjdk.jcstress.infra.results.LL_Result;

/** One thread closes an arena that another is using. The last value of each outcome is the bytes still reserved. */
public final class Closing {
    private static final boolean NATIVE = Boolean.getBoolean("offslice.native");

    private Closing() {}

    /** Names the one exception that a closed arena may throw. Any other fails the test. */
    private static String closed(IllegalStateException e) {
        if (!"the arena is closed".equals(e.getMessage())) {
            throw e;
        }
        return "closed";
    }

    @JCStressTest
    @Outcome(id = "7, 0", expect = ACCEPTABLE, desc = "Read before the close")
    @Outcome(id = "closed, 0", expect = ACCEPTABLE, desc = "Refused after the close")
    @Outcome(id = "discarded, 0", expect = ACCEPTABLE, desc = "Native mode read a page that had just been given back")
    @Outcome(expect = FORBIDDEN, desc = "Read freed memory, or kept some")
    @State
    public static class AgainstAccess {
        private final SliceArena arena = SliceArena.ofShared();
        private final LongSlice slice = LongSlice.of(arena, 7, 0);

        @Actor
        public void access(LL_Result r) {
            try {
                // A close takes microseconds, so one access would seldom meet it.
                long value = 7;
                for (int i = 0; i < 2000 && value == 7; i++) {
                    slice.set(1, i);
                    value = slice.get(0);
                }
                r.r1 = NATIVE && value == 0 ? "discarded" : Long.toString(value);
            } catch (IllegalStateException e) {
                r.r1 = closed(e);
            }
        }

        @Actor
        public void close(LL_Result r) {
            arena.close();
            r.r2 = arena.stats().reservedBytes();
        }
    }

    @JCStressTest
    @Outcome(id = "made, 0", expect = ACCEPTABLE, desc = "Made before the close")
    @Outcome(id = "closed, 0", expect = ACCEPTABLE, desc = "Refused after the close")
    @Outcome(expect = FORBIDDEN, desc = "A chunk was taken after the close")
    @State
    public static class AgainstAllocation {
        private final SliceArena arena = SliceArena.ofShared();
        private final LongSlice slice = LongSlice.nil(arena);

        @Actor
        public void allocate(LL_Result r) {
            try {
                slice.remake(1);
                r.r1 = "made";
            } catch (IllegalStateException e) {
                r.r1 = closed(e);
            }
        }

        @Actor
        public void close() {
            arena.close();
        }

        @Arbiter
        public void reserved(LL_Result r) {
            r.r2 = arena.stats().reservedBytes();
        }
    }

    @JCStressTest
    @Outcome(id = "0, 0", expect = ACCEPTABLE, desc = "Nothing threw, and each close returned with all memory freed")
    @Outcome(expect = FORBIDDEN, desc = "A close returned early")
    @State
    public static class AgainstClose {
        private final SliceArena arena = SliceArena.ofShared();
        private final LongSlice slice = LongSlice.of(arena, 7);

        @Actor
        public void first(JJ_Result r) {
            slice.close();
            arena.close();
            r.r1 = arena.stats().reservedBytes();
        }

        @Actor
        public void second(JJ_Result r) {
            arena.close();
            r.r2 = arena.stats().reservedBytes();
        }
    }
}
