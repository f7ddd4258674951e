package io.offslice.bench.log;

import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Jvm;
import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Scratch;
import io.offslice.bench.harness.Trial;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;
import java.util.concurrent.TimeUnit;
import java.util.function.ObjDoubleConsumer;
import org.HdrHistogram.Histogram;

/** Times each append to a growing file, and then the delay until a reader in another process has an append. */
public final class LogLatency implements Trial {
    /** They make a file of 64 MiB. */
    private static final int APPENDS = 1 << 21;

    /** Appends that the reader sees. The first half are its warm-up. */
    private static final int MESSAGES = 50_000;

    /** Long enough for every implementation's reader to be waiting when an append comes. */
    private static final long INTERVAL_NANOS = 50_000;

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
            Process reader = startReader(implementation, scratch.path(), MESSAGES / divisor);
            try (Scanner replies = new Scanner(reader.inputReader())) {
                replies.findWithinHorizon("ready", 0);
                for (int i = 0; i < MESSAGES / divisor; i++) {
                    for (long due = System.nanoTime() + INTERVAL_NANOS; System.nanoTime() - due < 0; ) {
                        Thread.onSpinWait();
                    }
                    ticks.append(System.nanoTime());
                }
                replies.findWithinHorizon("delays", 0);
                figures.accept("median", (double) replies.nextLong());
                figures.accept("p99", (double) replies.nextLong());
                return replies.nextLong();
            } finally {
                reader.destroyForcibly().waitFor();
            }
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

    private static Process startReader(Implementation implementation, Path directory, int count) throws IOException {
        List<String> flags = ManagementFactory.getRuntimeMXBean().getInputArguments();
        return Jvm.of(flags, LogLatency.class, implementation, directory, count)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    /** The reader. It takes the implementation, the directory and the number of appends to wait for. */
    public static void main(String[] arguments) throws IOException {
        Implementation implementation = Implementation.valueOf(arguments[0]);
        implementation.prepareJvm();
        // The reader spins, so it must not outlive a writer that is killed.
        var _ = ProcessHandle.current().parent().orElseThrow().onExit().thenRun(() -> System.exit(1));
        long[] delays = new long[Integer.parseInt(arguments[2])];
        try (TickFile ticks = TickFile.open(implementation, Path.of(arguments[1]), 1, false)) {
            System.out.println("ready");
            for (int seen = 0; seen < delays.length; ) {
                long stamp = ticks.poll();
                if (stamp != TickFile.NOTHING) {
                    delays[seen++] = System.nanoTime() - stamp;
                }
            }
        }
        long[] warm = Arrays.stream(delays).skip(delays.length / 2).sorted().toArray();
        System.out.println("delays " + warm[warm.length / 2] + " " + warm[warm.length * 99 / 100] + " " + warm.length);
    }
}
