package io.offslice.bench.workload;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.SliceArena;
import io.offslice.bench.workload.ListWork.Call;
import java.util.IntSummaryStatistics;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The contenders of a workload do the same work: each is held to one independently computed result. */
class ContendersTest {
    private static final long SEED = ListWork.SEED;

    /** Returns everyone that the plan sends into the rows whose ids match. */
    private static Stream<Contender> in(String rows) {
        return Stream.of(Contender.values())
                .filter(contender -> Lists.area().rows().stream()
                        .anyMatch(row -> row.id().matches("lists/(" + rows + ")")
                                && row.entrants().contains(contender.entrant())));
    }

    private static Stream<DynamicTest> each(String rows, Check check) {
        return each(in(rows), check);
    }

    private static Stream<DynamicTest> each(Stream<Contender> contenders, Check check) {
        return contenders.map(contender -> DynamicTest.dynamicTest(contender.name(), () -> {
            try (NettyThreads thread = new NettyThreads(1, "test")) {
                thread.submit(() -> {
                            check.run(contender);
                            return null;
                        })
                        .get();
            }
        }));
    }

    private interface Check {
        void run(Contender contender) throws Exception;
    }

    private static long firstBatch(Call call, Contender contender, int mean) {
        try (ListWork work = new ListWork(call, contender, mean)) {
            return work.run();
        }
    }

    private static int[] firstLengths(int mean) {
        return IntStream.generate(new Lengths(mean)::next)
                .limit(Lengths.batch(mean))
                .toArray();
    }

    private static long sumOfRun(long first, int n) {
        return LongStream.range(first, first + n).sum();
    }

    @TestFactory
    Stream<DynamicTest> grow() {
        return each("grow.*", contender -> {
            for (int mean : new int[] {16, 5_000}) {
                int[] lengths = firstLengths(mean);
                // The seeds count down to SEED + 1, and a call gives its last element.
                long expected =
                        sumOfRun(SEED, lengths.length) + IntStream.of(lengths).sum();
                assertEquals(expected, firstBatch(Call.GROW, contender, mean));
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> access() {
        int[] lengths = firstLengths(700);
        int last = lengths[lengths.length - 1];
        long scanned = IntStream.of(lengths).mapToLong(n -> sumOfRun(0, n)).sum();
        long read = new SplittableRandom(700).ints(ListWork.READS, 0, 1_050).sum() * (long) lengths.length;
        return each("append.*|scan|fill|read|copy.*", contender -> {
            assertEquals(sumOfRun(SEED + 1, last), firstBatch(Call.APPEND, contender, 700));
            assertEquals(sumOfRun(SEED + 1, last), firstBatch(Call.APPEND_WITHIN_CAP, contender, 700));
            assertEquals(scanned + sumOfRun(0, last), firstBatch(Call.SCAN, contender, 700));
            assertEquals((SEED + 1) * last, firstBatch(Call.FILL, contender, 700));
            assertEquals(read + sumOfRun(0, last), firstBatch(Call.READ, contender, 700));
            assertEquals(sumOfRun(SEED, last), firstBatch(Call.COPY, contender, 700));
        });
    }

    @TestFactory
    Stream<DynamicTest> make() {
        return each("make", contender -> {
            try (MakeWork work = new MakeWork(contender, 1_000)) {
                assertEquals(
                        IntStream.range(0, Lengths.batch(1_000))
                                .map(i -> (byte) i)
                                .sum(),
                        work.run());
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> makeOnTwoThreads() {
        return each("make-two", contender -> {
            Allocators allocators = new Allocators();
            Make make = new Make();
            make.contender = contender;
            make.n = 64;
            make.open(allocators);
            assertEquals(1, make.twoThreads());
            assertEquals(2, make.twoThreads());
            allocators.close();
        });
    }

    @TestFactory
    Stream<DynamicTest> handOver() {
        return each("make-across", contender -> {
            Allocators allocators = new Allocators();
            HandOver handOver = new HandOver();
            handOver.contender = contender;
            handOver.n = 64;
            handOver.open(allocators);
            for (int i = 0; i < 2_500; i++) {
                handOver.acrossThreads();
            }
            handOver.close(allocators);
            allocators.close();
            assertEquals(IntStream.range(0, 2_500).map(i -> (byte) i).sum(), handOver.stamps);
        });
    }

    @TestFactory
    Stream<DynamicTest> fields() {
        long expected = IntStream.of(firstLengths(100))
                .mapToLong(n -> LongStream.range(0, n).map(i -> (SEED + i) * i).sum())
                .sum();
        return each("fields", contender -> {
            try (Fields fields = new Fields(contender, 100)) {
                assertEquals(expected, fields.run());
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> populations() {
        long[] expected = changes(Contender.ARRAY_LIST);
        assertTrue(LongStream.of(expected).allMatch(sum -> sum > SEED));
        return each(
                Stream.of(Contender.OFFSLICE, Contender.FASTUTIL, Contender.NETTY_ADAPTIVE, Contender.NETTY_POOLED),
                contender -> assertArrayEquals(expected, changes(contender)));
    }

    private static long[] changes(Contender contender) {
        try (Population population = Population.of(contender, 20, 30, SliceArena::ofConfined)) {
            return LongStream.generate(population::change).limit(200).toArray();
        }
    }

    @Test
    void lengthsSpanHalfTheMeanToOneAndAHalfTimesItAndEachPairAveragesIt() {
        Lengths lengths = new Lengths(16);
        IntSummaryStatistics all =
                IntStream.generate(lengths::next).limit(Lengths.COUNT).summaryStatistics();
        assertEquals(8, all.getMin());
        assertEquals(24, all.getMax());
        for (int pair = 0; pair < Lengths.COUNT; pair++) {
            assertEquals(32, lengths.next() + lengths.next());
        }
    }

    @Test
    void nettyIsNotMeasuredWithoutItsThreadCaches() {
        assertThrows(IllegalStateException.class, () -> Longs.of(Contender.NETTY_POOLED));
    }
}
