package io.offslice.stress.protocols;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.JJJJ_Result;
import org.openjdk.jcstress.infra.results.ZZ_Result;

/** Two threads at the same {@link Counters}. Each trial runs on an arena's memory, and then on wrapped memory. */
public final class AtomicAccess {
    private AtomicAccess() {}

    @JCStressTest
    @Outcome(
            id = "4, 8, 4, 8",
            expect = ACCEPTABLE,
            desc = "At each counter one thread saw 0 and the other 1, and both additions count")
    @Outcome(expect = FORBIDDEN, desc = "An addition was lost")
    @State
    public static class TwoAdders {
        private final Counters own = Counters.inArena();
        private final Counters wrapped = Counters.wrapped();

        @Actor
        public void first(JJJJ_Result r) {
            r.r1 = own.add();
            r.r3 = wrapped.add();
        }

        @Actor
        public void second(JJJJ_Result r) {
            r.r2 = own.add();
            r.r4 = wrapped.add();
        }

        @Arbiter
        public void totals(JJJJ_Result r) {
            addUp(r, own, wrapped);
        }
    }

    @JCStressTest
    @Outcome(id = "4, 4, 4, 4", expect = ACCEPTABLE, desc = "Each counter went to one thread")
    @Outcome(expect = FORBIDDEN, desc = "A counter went to both threads, or to neither")
    @State
    public static class TwoClaimants {
        private final Counters own = Counters.inArena();
        private final Counters wrapped = Counters.wrapped();

        @Actor
        public void first(JJJJ_Result r) {
            r.r1 = own.claim();
            r.r3 = wrapped.claim();
        }

        @Actor
        public void second(JJJJ_Result r) {
            r.r2 = own.claim();
            r.r4 = wrapped.claim();
        }

        @Arbiter
        public void totals(JJJJ_Result r) {
            addUp(r, own, wrapped);
        }
    }

    @JCStressTest
    @Outcome(
            id = "true, true",
            expect = ACCEPTABLE,
            desc = "What was written before a release is seen after the acquire")
    @Outcome(expect = FORBIDDEN, desc = "A counter was seen without the data that it published")
    @State
    public static class Publication {
        private final Counters own = Counters.inArena();
        private final Counters wrapped = Counters.wrapped();

        @Actor
        public void writer() {
            own.publish();
            wrapped.publish();
        }

        @Actor
        public void reader(ZZ_Result r) {
            r.r1 = own.seesPayload();
            r.r2 = wrapped.seesPayload();
        }

        @Arbiter
        public void close() {
            own.close();
            wrapped.close();
        }
    }

    /** For each kind of memory, replaces the two threads' results with their sum and that of the counters. */
    private static void addUp(JJJJ_Result r, Counters own, Counters wrapped) {
        try (own;
                wrapped) {
            r.r1 += r.r2;
            r.r2 = own.sum();
            r.r3 += r.r4;
            r.r4 = wrapped.sum();
        }
    }
}
