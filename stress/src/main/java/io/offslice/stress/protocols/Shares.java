package io.offslice.stress.protocols;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import io.offslice.LongSlice;
import io.offslice.SliceScope;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.JJJ_Result;
import org.openjdk.jcstress.infra.results.JJ_Result;

/** The share count of one block, changed from two threads. */
public final class Shares {
    private Shares() {}

    @JCStressTest
    @Outcome(id = "7, 7, 0", expect = ACCEPTABLE, desc = "Both read the block, and it was freed once")
    @Outcome(expect = FORBIDDEN, desc = "Freed early, twice or never")
    @State
    public static class LastShareReleased {
        private final Rig rig = Rig.take();
        private final LongSlice a = LongSlice.of(rig.arena, 7);
        private final LongSlice b = a.alias();

        @Actor
        public void first(JJJ_Result r) {
            r.r1 = a.get(0);
            a.close();
        }

        @Actor
        public void second(JJJ_Result r) {
            r.r2 = b.get(0);
            b.close();
        }

        @Arbiter
        public void blocksLeft(JJJ_Result r) {
            r.r3 = rig.finish();
        }
    }

    @JCStressTest
    @Outcome(id = "1, 0", expect = ACCEPTABLE, desc = "The new share alone keeps the block")
    @Outcome(expect = FORBIDDEN, desc = "A change of the count was lost")
    @State
    public static class ShareAgainstRelease {
        private final Rig rig = Rig.take();
        private final LongSlice a = LongSlice.of(rig.arena, 7);
        private final LongSlice b = a.alias();
        private final LongSlice view = LongSlice.nil(rig.arena);

        @Actor
        public void share() {
            view.assign(a);
        }

        @Actor
        public void release() {
            b.close();
        }

        @Arbiter
        public void blocksLeft(JJ_Result r) {
            a.close();
            r.r1 = rig.liveBlocks();
            r.r2 = rig.finish(view);
        }
    }

    @JCStressTest
    @Outcome(id = "-1, 0", expect = ACCEPTABLE, desc = "Still shared")
    @Outcome(id = "8, 0", expect = ACCEPTABLE, desc = "The sole holder sees what the other wrote")
    @Outcome(expect = FORBIDDEN, desc = "The release overtook the write")
    @State
    public static class SoleHolderSeesWrites {
        private final Rig rig = Rig.take();
        private final LongSlice a = LongSlice.of(rig.arena, 7);
        private final LongSlice b = a.alias();

        @Actor
        public void writeAndRelease() {
            b.set(0, 8);
            b.close();
        }

        @Actor
        public void readIfAlone(JJ_Result r) {
            r.r1 = a.isShared() ? -1 : a.get(0);
        }

        @Arbiter
        public void blocksLeft(JJ_Result r) {
            r.r2 = rig.finish(a);
        }
    }

    /** A misuse, which must not damage the allocator. */
    @JCStressTest
    @Outcome(id = "0, 1", expect = ACCEPTABLE, desc = "Freed once")
    @Outcome(expect = FORBIDDEN, desc = "Freed twice or never")
    @State
    public static class OneHeaderReleasedTwice {
        private final Rig rig = Rig.take();
        private final LongSlice slice = LongSlice.of(rig.arena, 7);

        @Actor
        public void first() {
            slice.release();
        }

        @Actor
        public void second() {
            slice.release();
        }

        @Arbiter
        public void nextBlocksAreDistinct(JJ_Result r) {
            LongSlice one = LongSlice.of(rig.arena, 1);
            LongSlice two = LongSlice.of(rig.arena, 2);
            r.r2 = one.get(0);
            r.r1 = rig.finish(one, two);
        }
    }

    @JCStressTest
    @Outcome(id = "0, 0", expect = ACCEPTABLE, desc = "The scope released both views")
    @Outcome(expect = FORBIDDEN, desc = "The scope lost a view")
    @State
    public static class ViewsInOneScope {
        private final Rig rig = Rig.take();
        private final SliceScope scope = rig.arena.newScope();
        private final LongSlice source = LongSlice.of(scope, 7);
        private final LongSlice a = LongSlice.nil(scope);
        private final LongSlice b = LongSlice.nil(scope);

        @Actor
        public void first() {
            a.assign(source);
        }

        @Actor
        public void second() {
            b.assign(source);
        }

        @Arbiter
        public void release(JJ_Result r) {
            scope.release();
            r.r1 = source.len() + a.len() + b.len();
            r.r2 = rig.finish();
        }
    }
}
