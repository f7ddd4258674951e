package io.offslice.bench.workload;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AlgorithmsTest {
    private static final long SEED = 1L << 40;

    @ParameterizedTest
    @EnumSource(names = {"OFFSLICE", "CONFINED", "ARRAY"})
    void allContendersDoTheSameWork(Contender contender) {
        Algorithms algorithms = new Algorithms();
        algorithms.contender = contender;
        algorithms.n = 300;
        algorithms.open();
        long[] sorted = new SplittableRandom(300).longs(300).sorted().toArray();
        assertEquals(299, algorithms.indexOf());
        assertEquals(-1, algorithms.compare());
        algorithms.sort();
        assertArrayEquals(sorted, algorithms.pair.work());
        algorithms.fill();
        assertArrayEquals(LongStream.generate(() -> SEED).limit(300).toArray(), algorithms.pair.work());
        algorithms.parallelSort();
        assertArrayEquals(sorted, algorithms.pair.work());
        algorithms.close();
    }
}
