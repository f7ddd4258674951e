package io.offslice.bench.workload;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.SliceArena;
import io.offslice.bench.plan.JmhRow;
import java.util.IntSummaryStatistics;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.openjdk.jmh.infra.Blackhole;

/** The contenders of a workload do the same work: each is held to one independently computed result. */
class ContendersTest {
    /** JMH asks for these exact words from code that makes its own blackhole. */
    private static final Blackhole SINK = new Blackhole(
            "Today's password is swordfish. I understand instantiating Blackholes directly is dangerous.");

    private static final long SEED = 1L << 40;

    /** Returns everyone that the plan sends into the benchmarks whose names match. */
    private static Stream<Contender> in(String benchmarks) {
        return Lists.area().rows().stream()
                .flatMap(row -> row instanceof JmhRow jmh && jmh.benchmark().matches(benchmarks)
                        ? row.entrants().stream()
                                .map(entrant -> jmh.parameters(entrant).get("contender"))
                        : Stream.empty())
                .map(Contender::valueOf)
                .distinct();
    }

    private static Stream<DynamicTest> each(String benchmarks, Check check) {
        return each(in(benchmarks), check);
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

    private static <B extends OnLongs> B open(B benchmark, Contender contender, int n) {
        benchmark.contender = contender;
        benchmark.n = n;
        benchmark.open();
        return benchmark;
    }

    private static long sumOfRun(int n) {
        return LongStream.range(SEED, SEED + n).sum();
    }

    @TestFactory
    Stream<DynamicTest> grow() {
        return each("Grow.*", contender -> {
            for (int n : new int[] {1, 16, 24, 5_000}) {
                Grow grow = open(new Grow(), contender, n);
                Lengths lengths = new Lengths(n);
                assertEquals(SEED + lengths.next() - 1, grow.grow(SINK));
                assertEquals(SEED + lengths.next() - 1, grow.grow(SINK));
                grow.close();
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> access() {
        return each("Access.*", contender -> {
            Access access = open(new Access(), contender, 700);
            Lengths lengths = new Lengths(700);
            assertEquals(sumOfRun(lengths.next()), access.scan());
            assertEquals(
                    new SplittableRandom(700)
                            .ints(Access.READS, 0, 1_050)
                            .mapToLong(i -> SEED + i)
                            .sum(),
                    access.read());
            access.fill();
            int filled = lengths.next();
            assertEquals(sumOfRun(1_050) - sumOfRun(filled) + filled * SEED, access.list.scan(1_050));
            access.append();
            int appended = lengths.next();
            assertEquals(sumOfRun(appended), access.list.scan(appended));
            access.seed++;
            access.appendWithinCap();
            appended = lengths.next();
            assertEquals(sumOfRun(appended) + appended, access.list.scan(appended));
            access.close();
        });
    }

    @TestFactory
    Stream<DynamicTest> copy() {
        return each("(Copy|Grow).*", contender -> {
            Copy copy = open(new Copy(), contender, 512);
            assertNotEquals(sumOfRun(512), copy.list.scan(512));
            copy.copy();
            assertEquals(sumOfRun(768) - (768 - new Lengths(512).next()) * SEED, copy.list.scan(768));
            copy.close();
        });
    }

    @TestFactory
    Stream<DynamicTest> make() {
        return each("Make.*", contender -> {
            Allocators allocators = new Allocators();
            Make make = new Make();
            make.contender = contender;
            make.n = 64;
            make.open(allocators);
            assertEquals(1, make.oneThread(SINK));
            assertEquals(2, make.twoThreads(SINK));
            allocators.close();
        });
    }

    @TestFactory
    Stream<DynamicTest> handOver() {
        return each("HandOver.*", contender -> {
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
        return each("Fields.*", contender -> {
            Fields fields = new Fields();
            fields.contender = contender;
            fields.n = 100;
            fields.open();
            Lengths lengths = new Lengths(100);
            for (int call = 0; call < 2; call++) {
                assertEquals(
                        LongStream.range(0, lengths.next())
                                .map(i -> (SEED + i) * i)
                                .sum(),
                        fields.fields());
            }
            fields.close();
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
