package io.offslice.misuse;

import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteSlice;
import io.offslice.LongSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.SliceMap;
import io.offslice.SliceScope;
import io.offslice.SliceTable;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Seeded races on two headers, a table and a map: other calls run in the middle of a call. It needs {@link Preemption} as its
 * loader.
 */
public final class Interleavings implements Runnable {
    /** For each type of slice. A race loses blocks, so one arena is not used for long. */
    static final int ARENAS = Integer.getInteger("offslice.raceArenas", 10);

    private static final int ROUNDS_PER_ARENA = 1_000;
    private static final int CALLS_PER_ROUND = 8;
    private static final int BOUND = 12;
    private static final List<Call> TABLE_CALLS = Call.allOf(SliceTable.class);
    private static final List<Call> MAP_CALLS = Call.allOf(SliceMap.class);

    private final SplittableRandom random = new SplittableRandom(1);
    private final RaceOutcomes outcomes = new RaceOutcomes();

    private long preemptions;

    @Override
    public void run() {
        for (Subject subject : Subject.values()) {
            List<Call> calls = subject.calls();
            for (int i = 0; i < ARENAS; i++) {
                try (SliceArena arena =
                        SliceArena.builder().shared().limit(64 << 20).build()) {
                    for (int round = 0; round < ROUNDS_PER_ARENA; round++) {
                        new Round(subject, calls, arena.newScope()).play();
                    }
                    RaceOutcomes.assertWorks(arena);
                }
            }
        }
        outcomes.assertDocumented();
        assertTrue(preemptions > (long) ARENAS * ROUNDS_PER_ARENA * CALLS_PER_ROUND, "too few calls were preempted");
    }

    private <T> T pick(List<T> list) {
        return list.get(random.nextInt(list.size()));
    }

    /** A few calls on new headers: one that a race has spoilt makes most calls throw early. */
    private final class Round {
        private final List<Call> calls;
        private final SliceScope scope;
        private final List<Slice> slices;
        private final SliceTable<Slice> table;
        private final SliceMap<Slice> map;

        /** Until the next preemption, or 0 while there is to be none. */
        private int pointsLeft;

        private boolean sound = true;

        Round(Subject subject, List<Call> calls, SliceScope scope) {
            this.calls = calls;
            this.scope = scope;
            slices = List.of(subject.nil(scope), subject.nil(scope));
            slices.forEach(this::reshape);
            table = SliceTable.make(scope, slices.getFirst(), BOUND);
            map = SliceMap.make(scope, slices.getFirst());
        }

        void play() {
            Preemption.atEachPoint(this::point);
            for (int i = 0; i < CALLS_PER_ROUND; i++) {
                call(nextPoint());
            }
            outcomes.attempt("release", scope::release);
        }

        private void call(int firstPoint) {
            int choice = random.nextInt(6);
            Object target = choice == 0 ? table : choice == 1 ? map : pick(slices);
            Call call = pick(choice == 0 ? TABLE_CALLS : choice == 1 ? MAP_CALLS : calls);
            pointsLeft = firstPoint;
            if (choice < 2 && random.nextBoolean()) {
                outcomes.attempt("appendTo", this::appendToRows);
            }
            outcomes.attempt(call, () -> call.invoke(target, pick(slices), random, BOUND));
            pointsLeft = 0;
            // Only the first call to leave a bad size is blamed.
            sound = sound
                    && outcomes.checkSizes(call, table.len(), table.cap())
                    && slices.stream().allMatch(slice -> outcomes.checkSizes(call, slice.len(), slice.cap()));
        }

        /** These calls are static, so no {@link Call} makes them. They go to few rows, so that they meet. */
        @SuppressWarnings("unchecked") // The rows are of the first slice's type.
        private void appendToRows() {
            long at = random.nextInt(2);
            if (slices.getFirst() instanceof LongSlice) {
                LongSlice.appendTo((SliceMap<LongSlice>) (SliceMap<?>) map, at, 1);
                LongSlice.appendTo((SliceTable<LongSlice>) (SliceTable<?>) table, at, 1);
            } else if (slices.getFirst() instanceof ByteSlice) {
                ByteSlice.appendTo((SliceTable<ByteSlice>) (SliceTable<?>) table, at, 1);
                ByteSlice.appendTo((SliceMap<ByteSlice>) (SliceMap<?>) map, at, 1);
            }
        }

        private void point() {
            if (pointsLeft > 0 && --pointsLeft == 0) {
                preemptions++;
                int choice = random.nextInt(256);
                if (choice == 0) {
                    outcomes.attempt("release", scope::release);
                    scope.arena().trim();
                } else if (choice % 2 == 0) {
                    outcomes.attempt("reshape", () -> reshape(pick(slices)));
                } else {
                    call(0);
                }
                pointsLeft = nextPoint();
            }
        }

        /** Mostly soon, but a long call is also reached near its end. */
        private int nextPoint() {
            return 1 + random.nextInt(2 << random.nextInt(7));
        }

        /** Makes a header nil, or gives it a new block, small or large, with elements before it and room after. */
        private void reshape(Slice slice) {
            long cap = random.nextInt(64) == 0 ? (40 << 10) / slice.elementSize() : random.nextInt(2 * BOUND);
            if (random.nextInt(4) == 0) {
                slice.release();
            } else {
                long len = random.nextBoolean() ? cap : random.nextLong(cap + 1);
                slice.remake(len, cap).reslice(random.nextBoolean() ? 0 : random.nextLong(len + 1));
            }
        }
    }
}
