package io.offslice.bench.text;

import io.offslice.bench.harness.Prepared;
import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.openjdk.jmh.annotations.*;

/** A benchmark in which an operation handles one field of a text. The fields are seeded, and each ends a line. */
@OperationsPerInvocation(Fields.COUNT)
public abstract class Fields extends Prepared {
    /** Fields: more lengths than a branch predictor can learn by heart. */
    static final int COUNT = 1 << 15;

    final String string;
    final byte[] bytes;
    private final int[] starts = new int[COUNT + 1];

    Fields(Function<SplittableRandom, String> field) {
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < COUNT; i++) {
            starts[i + 1] = text.append(field.apply(random)).append('\n').length();
        }
        string = text.toString();
        bytes = string.getBytes(StandardCharsets.US_ASCII);
    }

    /** Returns a digest of the field in this range. */
    abstract long read(int from, int to);

    @Benchmark
    public long readAll() {
        long sum = 0;
        for (int i = 0; i < COUNT; i++) {
            sum += read(starts[i], starts[i + 1] - 1);
        }
        return sum;
    }
}
