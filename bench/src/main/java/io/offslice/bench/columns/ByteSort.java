package io.offslice.bench.columns;

import io.offslice.bench.harness.Initializer;
import io.offslice.bench.harness.Lengths;
import io.offslice.bench.harness.Prepared;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;

/** Sorts ranges of about 10,000 random bytes, which both sides do by counting. An operation is one element. */
public abstract class ByteSort extends Prepared {
    private static final int N = 10_000;

    /** An even number, so that the ranges' lengths have a mean of exactly {@link #N}. */
    private static final int RANGES = 16;

    private final Lengths lengths = new Lengths(N);
    private Column column;

    @Initializer
    @Override
    protected void open() {
        long[] values = new SplittableRandom(1).longs(RANGES * N).toArray();
        column = impl.isPeer()
                ? Column.inArray(Column.Element.BYTE, values)
                : Column.inSlice(arena(), Column.Element.BYTE, values);
    }

    @Setup(Level.Invocation)
    public void restore() {
        column.restore();
    }

    @Benchmark
    @OperationsPerInvocation(RANGES * N)
    public long run() {
        long digest = 0;
        int from = 0;
        for (int range = 0; range < RANGES; range++) {
            int to = from + lengths.next();
            column.sorter().sort(from, to);
            digest = 31 * digest + column.digest((from + to) / 2);
            from = to;
        }
        return digest;
    }

    public static class Offslice extends ByteSort {}

    public static class Jdk extends ByteSort {}
}
