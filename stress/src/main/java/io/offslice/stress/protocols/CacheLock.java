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
import org.openjdk.jcstress.infra.results.JJJ_Result;

/** Two threads at the caches of one arena. */
public final class CacheLock {
    private CacheLock() {}

    @JCStressTest
    @Outcome(id = "1, 2, 2, 0", expect = ACCEPTABLE, desc = "Two blocks, both counted")
    @Outcome(expect = FORBIDDEN, desc = "One block was handed out twice, or a count was lost")
    @State
    public static class TwoAllocators {
        private final Rig rig = Rig.take();
        private final LongSlice a = LongSlice.make(rig.arena, 1);
        private final LongSlice b = LongSlice.make(rig.arena, 1);

        @Actor
        public void first() {
            a.remake(1).set(0, 1);
        }

        @Actor
        public void second() {
            b.remake(1).set(0, 2);
        }

        @Arbiter
        public void blocksLeft(JJJJ_Result r) {
            r.r1 = a.get(0);
            r.r2 = b.get(0);
            r.r3 = rig.liveBlocks();
            r.r4 = rig.finish(a, b);
        }
    }

    @JCStressTest
    @Outcome(id = "1, 2, 0", expect = ACCEPTABLE, desc = "Each block was either in the cache or in its span")
    @Outcome(expect = FORBIDDEN, desc = "A block was in both, or in neither")
    @State
    public static class AllocatorAgainstDrain {
        private final Rig rig = Rig.take();
        private final LongSlice a = LongSlice.make(rig.arena, 1);

        @Actor
        public void allocate() {
            a.remake(1).set(0, 1);
        }

        @Actor
        public void drain() {
            rig.arena.trim();
        }

        @Arbiter
        public void blocksLeft(JJJ_Result r) {
            LongSlice b = LongSlice.of(rig.arena, 2);
            r.r1 = a.get(0);
            r.r2 = b.get(0);
            r.r3 = rig.finish(a, b);
        }
    }
}
