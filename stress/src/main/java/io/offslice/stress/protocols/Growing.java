package io.offslice.stress.protocols;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import io.offslice.LongSlice;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.JJJJ_Result;

/** One holder of a block grows and then overwrites element 0, while the other reads it and releases. */
public final class Growing {
    private Growing() {}

    @JCStressTest
    @Outcome(id = "7, 7, 9, 0", expect = ACCEPTABLE, desc = "Each kept its own contents")
    @Outcome(expect = FORBIDDEN, desc = "The old block was reused while it was held, or was lost")
    @State
    public static class SmallAgainstRelease {
        private final Rig rig = Rig.take();
        private final LongSlice slice = LongSlice.of(rig.arena, 7);
        private final LongSlice alias = slice.alias();

        @Actor
        public void grow(JJJJ_Result r) {
            r.r1 = slice.append(8).get(0);
            slice.set(0, 9);
        }

        @Actor
        public void releaseAndReuse(JJJJ_Result r) {
            r.r2 = alias.get(0);
            alias.release().remake(1).set(0, -1);
        }

        @Arbiter
        public void blocksLeft(JJJJ_Result r) {
            r.r3 = slice.get(0);
            r.r4 = rig.finish(slice, alias);
        }
    }

    @JCStressTest
    @Outcome(id = "7, 7, 0, 0", expect = ACCEPTABLE, desc = "Released first, so it grew in place")
    @Outcome(id = "7, 7, 1, 0", expect = ACCEPTABLE, desc = "It moved")
    @Outcome(expect = FORBIDDEN, desc = "It grew in place while the alias held it, or a block was lost")
    @State
    public static class LargeAgainstRelease {
        /** The shortest large block, of five pages. */
        private static final long LENGTH = 5 * 1024;

        private final Rig rig = Rig.take();
        private final LongSlice slice = LongSlice.make(rig.arena, LENGTH);
        private final LongSlice alias = slice.alias();
        private final long address = slice.asSegment().address();

        public LargeAgainstRelease() {
            slice.set(0, 7);
        }

        @Actor
        public void grow(JJJJ_Result r) {
            r.r1 = slice.append(8).get(0);
            slice.set(0, 9);
        }

        @Actor
        public void release(JJJJ_Result r) {
            r.r2 = alias.get(0);
            alias.close();
        }

        @Arbiter
        public void blocksLeft(JJJJ_Result r) {
            r.r3 = slice.asSegment().address() == address ? 0 : 1;
            r.r4 = rig.finish(slice);
        }
    }
}
