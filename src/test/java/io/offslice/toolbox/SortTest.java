package io.offslice.toolbox;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.testing.ChildJvm;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SortTest {
    enum Shape {
        RANDOM,
        SORTED,
        REVERSED,
        EQUAL,
        ORGAN_PIPE,
        SAWTOOTH,
        FEW_VALUES,
        /** Magnitudes spread evenly, so that most keys fall in one bucket at every depth. */
        SKEWED,
        /** One value but for the two extremes. */
        OUTLIERS,
        /** Close enough together to count, on both sides of zero. */
        DENSE,
        /** Three crowds: at zero, and at each end of the range, where a bucket's bounds could overflow. */
        CLUSTERS;

        long[] make(int n) {
            Random random = new Random(n);
            long[] values = new long[n];
            Arrays.setAll(values, i -> switch (this) {
                case RANDOM -> random.nextLong();
                case SORTED -> i;
                case REVERSED -> n - i;
                case EQUAL -> 7;
                case ORGAN_PIPE -> Math.min(i, n - i);
                case SAWTOOTH -> i % 101 - 50;
                case FEW_VALUES -> random.nextInt(5) * 0x3333_3333_3333_3333L;
                case SKEWED -> random.nextLong() >>> random.nextInt(Long.SIZE);
                case OUTLIERS -> i == n / 2 ? Long.MIN_VALUE : i == n / 3 ? Long.MAX_VALUE : 7;
                case DENSE -> random.nextInt(-3000, 3000);
                case CLUSTERS -> random.nextInt(-1 << 20, 1 << 20) + (i % 3 == 0 ? 0 : Long.MIN_VALUE);
            });
            return values;
        }
    }

    private static final int COUNTED = 1 << 13;
    private static final int COUNTED_LOG = 13;

    /** The sizes straddle those at which the algorithm changes. Random bits include NaNs of both signs. */
    @ParameterizedTest
    @EnumSource
    void theNaturalSortKeepsEveryBit(Primitive type) {
        try (SliceArena arena = SliceArena.ofShared()) {
            for (Shape shape : Shape.values()) {
                for (int n : new int[] {2, 3, 4, 7, 12, 13, 20, 21, 40, 41, 64, 300, 16_384, 16_385, 40_001}) {
                    checkSort(type, arena, shape, n, "sort");
                }
            }
            checkSort(type, arena, Shape.RANDOM, 270_000, "sort");
            checkSort(type, arena, Shape.CLUSTERS, 100_000, "sort");
            checkSort(type, arena, Shape.SKEWED, 200_000, "parallelSort");
        }
    }

    private static void checkSort(Primitive type, SliceArena arena, Shape shape, int n, String method) {
        try (Slice whole = type.nil(arena).remake(n + 2);
                Slice s = whole.slice(1, n + 1)) {
            MemorySegment memory = whole.asSegment();
            long size = s.elementSize();
            MemorySegment bits = MemorySegment.ofArray(shape.make(n));
            for (long i = 0; i < n; i++) {
                MemorySegment.copy(bits, i * Long.BYTES, memory, (i + 1) * size, size);
            }
            long before = fingerprint(s);
            type.call(s, method);
            String name = shape + " " + n;
            assertEquals(true, type.call(s, "isSorted"), name);
            assertEquals(before, fingerprint(s), name);
            assertEquals(type.box(0), type.call(whole, "get", 0L), name);
            assertEquals(type.box(0), type.call(whole, "get", n + 1L), name);
        }
    }

    /** Runs of very different lengths, some falling, and at times a tail in no order. */
    @ParameterizedTest
    @EnumSource
    void runsAreMergedWithEveryBitKept(Primitive type) {
        Random random = new Random(4);
        try (SliceArena arena = SliceArena.ofConfined()) {
            for (int round = 0; round < 24; round++) {
                try (Slice s = type.nil(arena)) {
                    for (int runs = 2 + round % 6 * 3; runs > 0; runs--) {
                        long from = s.len();
                        s.extend(1 + random.nextInt(1 << random.nextInt(from == 0 ? 15 : 4, 17)));
                        byte[] bits = new byte[(int) ((s.len() - from) * s.elementSize())];
                        random.nextBytes(bits);
                        s.asSegment().asSlice(from * s.elementSize()).copyFrom(MemorySegment.ofArray(bits));
                        if (runs > 1 || round % 4 != 0) {
                            type.call(s, "sort", from, s.len());
                            type.call(s, "reverse", from, random.nextBoolean() ? from : s.len());
                        }
                    }
                    long before = fingerprint(s);
                    assertEquals(true, type.call((Slice) type.call(s, "sort"), "isSorted"));
                    assertEquals(before, fingerprint(s));
                }
            }
        }
    }

    /** Runs are read in batches, and one element out of place must be seen wherever a batch starts or ends. */
    @Test
    void aRunIsBrokenAtEveryIndexInTurn() {
        int n = 2300;
        int[] expected = IntStream.range(0, n).toArray();
        try (SliceArena arena = SliceArena.ofConfined();
                IntSlice s = IntSlice.of(arena, expected)) {
            for (int i = 1; i < n; i++) {
                assertArrayEquals(expected, s.swap(i - 1, i).sort().toArray());
                assertArrayEquals(expected, s.reverse().swap(i - 1, i).sort().toArray());
            }
        }
    }

    /** A sort by comparisons that gets every input of zeroes and ones right gets every input right. */
    @Test
    void everyShortInputOfTwoValues() {
        try (SliceArena arena = SliceArena.ofConfined();
                IntSlice s = IntSlice.make(arena, 13)) {
            for (int n = 0; n <= 13; n++) {
                for (int bits = 0; bits < 1 << n; bits++) {
                    for (int i = 0; i < n; i++) {
                        s.set(i, bits >> i & 1);
                    }
                    int ones = Integer.bitCount(bits);
                    s.sort(0, n);
                    assertEquals(0, s.sum(0, n - ones));
                    assertEquals(ones, s.sum(n - ones, n));
                }
            }
        }
    }

    @Test
    void wrappedMemoryOfAnyLengthIsSorted() {
        try (SliceArena arena = SliceArena.ofConfined();
                Arena owner = Arena.ofConfined()) {
            for (int n = 0; n < 50; n++) {
                long[] input = Shape.RANDOM.make(n);
                LongSlice s = LongSlice.wrap(arena, owner.allocateFrom(ValueLayout.JAVA_LONG, input));
                Arrays.sort(input);
                assertArrayEquals(input, s.sort().toArray());
            }
        }
    }

    /** A hash of the elements' bits that ignores their order. */
    private static long fingerprint(Slice s) {
        byte[] bytes = s.asSegment().toArray(ValueLayout.JAVA_BYTE);
        int size = (int) s.elementSize();
        long sum = 0;
        for (int at = 0; at < bytes.length; at += size) {
            long hash = 1;
            for (int i = 0; i < size; i++) {
                hash = Long.rotateLeft((hash + bytes[at + i]) * 0x2545F4914F6CDD1DL, 29);
            }
            sum += hash;
        }
        return sum;
    }

    @ParameterizedTest
    @EnumSource
    void comparisonsStayNearNLogN(Shape shape) {
        long[] input = shape.make(COUNTED);
        long[] expected = input.clone();
        Arrays.sort(expected);
        boolean oneRun = shape == Shape.SORTED || shape == Shape.REVERSED || shape == Shape.EQUAL;
        List<BiConsumer<LongSlice, LongSlice.Comparator>> sorts =
                List.of(LongSlice::sortFunc, LongSlice::sortStableFunc, SortTest::sortStableWithNoScratch);
        long[] most = {
            oneRun ? COUNTED : COUNTED * COUNTED_LOG * 5 / 4, COUNTED * COUNTED_LOG, COUNTED * COUNTED_LOG * 2
        };
        for (int i = 0; i < sorts.size(); i++) {
            try (SliceArena arena = SliceArena.builder().limit(1 << 20).build();
                    LongSlice s = LongSlice.of(arena, input)) {
                long[] count = {0};
                sorts.get(i).accept(s, (a, b) -> {
                    count[0]++;
                    return Long.compare(a, b);
                });
                assertArrayEquals(expected, s.toArray());
                assertTrue(count[0] <= most[i], "sort " + i + " made " + count[0] + " comparisons");
            }
        }
    }

    private static void sortStableWithNoScratch(LongSlice s, LongSlice.Comparator order) {
        withFullArena(s.arena(), () -> s.sortStableFunc(order));
    }

    /** Runs with one page at most to spare, in an arena whose limit is 1 MiB. */
    private static void withFullArena(SliceArena arena, Runnable work) {
        try (var scope = arena.newScope()) {
            while (arena.stats().liveBytes() + 8192 < 1 << 20) {
                assertEquals(1024, LongSlice.make(scope, 1024).len());
            }
            work.run();
        }
    }

    @Test
    void aFullArenaStopsNoSortAndStaysStable() {
        Random random = new Random(3);
        long[] input = IntStream.range(0, COUNTED)
                .mapToLong(i -> (long) random.nextInt(50) << 32 | i)
                .toArray();
        long[] expected = input.clone();
        Arrays.sort(expected);
        try (SliceArena arena = SliceArena.builder().limit(1 << 20).build();
                LongSlice s = LongSlice.of(arena, input);
                LongSlice t = s.copy()) {
            withFullArena(arena, () -> {
                long live = arena.stats().liveBytes();
                s.sortStableFunc((a, b) -> Long.compare(a >> 32, b >> 32));
                t.sort();
                assertEquals(live, arena.stats().peakLiveBytes());
            });
            assertArrayEquals(expected, s.toArray());
            assertArrayEquals(expected, t.toArray());
        }
    }

    /**
     * McIlroy's adversary. Items have no rank until two such meet, and then the one that looks like a pivot is given
     * the lowest rank left. That makes any plain quicksort quadratic.
     */
    private static final class Adversary implements IntSlice.Comparator {
        private static final int UNRANKED = Integer.MAX_VALUE;

        final int[] ranks = new int[COUNTED];
        long comparisons;
        private int nextRank = 2;
        private int suspect;

        Adversary() {
            Arrays.fill(ranks, UNRANKED);
            // A descent at the start, or the input would simply turn out to be sorted.
            ranks[0] = 1;
            ranks[1] = 0;
        }

        @Override
        public int compare(int a, int b) {
            comparisons++;
            if (ranks[a] == UNRANKED && ranks[b] == UNRANKED) {
                ranks[a == suspect ? a : b] = nextRank++;
            }
            suspect = ranks[a] == UNRANKED ? a : ranks[b] == UNRANKED ? b : suspect;
            return Integer.compare(ranks[a], ranks[b]);
        }
    }

    @Test
    void anAdversaryCannotMakeItQuadratic() {
        try (SliceArena arena = SliceArena.ofConfined();
                IntSlice s = IntSlice.collect(arena, IntStream.range(0, COUNTED))) {
            Adversary adversary = new Adversary();
            s.sortFunc(adversary);
            assertTrue(s.isSortedFunc((a, b) -> Integer.compare(adversary.ranks[a], adversary.ranks[b])));
            assertEquals(COUNTED, s.stream().distinct().count());
            long perLevel = adversary.comparisons / COUNTED / COUNTED_LOG;
            assertTrue(perLevel >= 1 && perLevel < 4, adversary.comparisons + " comparisons");
        }
    }

    @Test
    void parallelSortStaysOnTheThreadThatTheMemoryIsConfinedTo() {
        long[] input = Shape.RANDOM.make(150_000);
        try (SliceArena confined = SliceArena.ofConfined();
                SliceArena shared = SliceArena.ofShared();
                Arena owner = Arena.ofConfined();
                LongSlice s = LongSlice.of(confined, input);
                LongSlice wrapped = LongSlice.wrap(shared, owner.allocateFrom(ValueLayout.JAVA_LONG, input))) {
            Arrays.sort(input);
            assertArrayEquals(input, s.parallelSort().toArray());
            assertArrayEquals(input, wrapped.parallelSort().toArray());
        }
    }

    @Test
    void moreSortsAtOnceThanThereIsScratchFor() {
        ChildJvm.run(List.of("-XX:ActiveProcessorCount=1"), Crowd.class).success();
    }

    static final class Crowd {
        private Crowd() {}

        public static void main(String[] args) {
            long[] input = Shape.RANDOM.make(50_000);
            long[] expected = input.clone();
            Arrays.sort(expected);
            try (SliceArena arena = SliceArena.ofShared();
                    ExecutorService threads = Executors.newCachedThreadPool()) {
                Runnable sort = () -> {
                    try (LongSlice s = LongSlice.of(arena, input)) {
                        assertArrayEquals(expected, s.sort().toArray());
                    }
                    try (LongSlice keys = LongSlice.of(arena, input);
                            LongSlice payload = keys.copy()) {
                        assertArrayEquals(expected, keys.sortWith(payload).toArray());
                        assertArrayEquals(expected, payload.toArray());
                    }
                };
                IntStream.range(0, 8)
                        .mapToObj(_ -> CompletableFuture.runAsync(sort, threads))
                        .toList()
                        .forEach(CompletableFuture::join);
            }
        }
    }
}
