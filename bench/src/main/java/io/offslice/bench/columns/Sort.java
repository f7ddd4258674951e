package io.offslice.bench.columns;

import io.offslice.bench.harness.Initializer;
import io.offslice.bench.harness.Lengths;
import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Prepared;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Sorts ranges of about {@code n} elements, in every primitive type and every {@link Shape}. An operation is one element,
 * so the slow shapes weigh most. Each range has its own values and length, so that no branch predictor learns them.
 */
@Warmup(iterations = 3, time = 575, timeUnit = TimeUnit.MILLISECONDS)
public abstract class Sort extends Prepared {
    /** Elements in each type: they are divided evenly among the six shapes. */
    private static final int ELEMENTS = 60_000;

    private static final int TYPES = 6;

    /** At most 5,000, which leaves each shape one pair of ranges. */
    @Param("1000")
    public int n;

    private final List<Column> columns = new ArrayList<>();
    private int[] bounds;

    @Initializer
    @Override
    protected void open() {
        Shape[] shapes = Shape.values();
        if (n < 8 || ELEMENTS % (2 * n * shapes.length) != 0) {
            throw new IllegalArgumentException(
                    "n must be at least 8 and divide " + ELEMENTS / (2 * shapes.length) + ", but is " + n);
        }
        Lengths lengths = new Lengths(n);
        SplittableRandom random = new SplittableRandom(1);
        long[] values = new long[ELEMENTS];
        bounds = new int[ELEMENTS / n + 1];
        for (int range = 1; range < bounds.length; range++) {
            int from = bounds[range - 1];
            bounds[range] = from + lengths.next();
            shapes[from / (ELEMENTS / shapes.length)].fill(values, from, bounds[range], random);
        }
        for (Column.Element type : Column.Element.values()) {
            boolean isOffslice = impl.library() == Library.OFFSLICE;
            columns.add(isOffslice ? Column.inSlice(arena(), type, values) : Column.inArray(type, values));
        }
    }

    @Setup(Level.Invocation)
    public void restore() {
        columns.forEach(Column::restore);
    }

    @Benchmark
    @OperationsPerInvocation(TYPES * ELEMENTS)
    public long run() {
        long digest = 0;
        for (int i = 0; i < TYPES; i++) {
            Column column = columns.get(i);
            sortLoop(column);
            digest = 31 * digest + column.digest(bounds[1] / 3) + column.digest(ELEMENTS - 1);
        }
        return digest;
    }

    private void sortLoop(Column column) {
        for (int range = 1; range < bounds.length; range++) {
            column.sorter().sort(bounds[range - 1], bounds[range]);
        }
    }

    public static class Offslice extends Sort {}

    public static class Jdk extends Sort {}
}
