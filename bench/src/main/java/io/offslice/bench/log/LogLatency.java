package io.offslice.bench.log;

import io.offslice.bench.harness.Delays;
import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Scratch;
import io.offslice.bench.harness.Trial;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.ObjDoubleConsumer;
import org.HdrHistogram.Histogram;

/** Times each append to a growing file, and then the delay until a reader in another process has an append. */
public final class LogLatency implements Trial {
    /** They make a file of 64 MiB. */
    private static final int APPENDS = 1 << 21;

    @Override
    public List<Implementation> implementations() {
        return Implementation.of(Library.OFFSLICE, Library.JDK, Library.CHRONICLE);
    }

    @Override
    public int seconds() {
        return 6;
    }

    @Override
    public long run(Implementation implementation, boolean smoke, ObjDoubleConsumer<String> figures) throws Exception {
        implementation.prepareJvm();
        int divisor = smoke ? 200 : 1;
        timeAppends(implementation, APPENDS / divisor); // Warms up, on a file of its own.
        Histogram appends = timeAppends(implementation, APPENDS / divisor);
        figures.accept("append", (double) appends.getValueAtPercentile(99.99));
        try (Scratch scratch = Scratch.create();
                TickFile ticks = TickFile.open(implementation, scratch.path(), 1, true)) {
            return Delays.send(LogLatency.class, implementation, scratch.path(), smoke, ticks::append, figures);
        }
    }

    private static Histogram timeAppends(Implementation implementation, int count) throws IOException {
        Histogram histogram = new Histogram(TimeUnit.HOURS.toNanos(1), 3);
        try (Scratch scratch = Scratch.create();
                TickFile ticks = TickFile.open(implementation, scratch.path(), 1, true)) {
            for (int i = 0; i < count; i++) {
                long start = System.nanoTime();
                ticks.append(start);
                histogram.recordValue(System.nanoTime() - start);
            }
        }
        return histogram;
    }

    public static void main(String[] arguments) throws IOException {
        Delays.receive(arguments, (implementation, directory) -> TickFile.open(implementation, directory, 1, false));
    }
}
