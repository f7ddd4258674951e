package io.offslice.bench.journal;

import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Lengths;
import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Scratch;
import io.offslice.bench.harness.Trial;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.ObjDoubleConsumer;
import org.HdrHistogram.Histogram;

/** Times each append of about 100 bytes across 100 rolls. Only offslice forces a full file. */
public class RollLatency implements Trial {
    private static final int ROLLS = 100;
    private static final int WARM_UP_ROLLS = 3;

    /** A file then lasts for several times as long as a disk takes to sync, which an executor needs to stay ahead. */
    private static final int FILE_BYTES = 8 << 20;

    private static final int MEAN_LENGTH = 100;

    /** From the start of one append to the next. About 100 MB a second, which a disk can keep up with. */
    private static final long INTERVAL_NANOS = 1000;

    @Override
    public List<Implementation> implementations() {
        return Implementation.of(Library.OFFSLICE, Library.JDK, Library.CHRONICLE);
    }

    @Override
    public int seconds() {
        return 12;
    }

    boolean hasExecutor() {
        return false;
    }

    @Override
    public long run(Implementation implementation, boolean smoke, ObjDoubleConsumer<String> figures)
            throws IOException {
        implementation.prepareJvm();
        Histogram appends = new Histogram(TimeUnit.HOURS.toNanos(1), 3);
        if (!smoke) {
            timeAppends(implementation, WARM_UP_ROLLS, appends);
            appends.reset();
        }
        timeAppends(implementation, smoke ? 1 : ROLLS, appends);
        figures.accept("p99.99", (double) appends.getValueAtPercentile(99.99));
        figures.accept("slowest", (double) appends.getMaxValue());
        return appends.getTotalCount();
    }

    private void timeAppends(Implementation implementation, int rolls, Histogram appends) throws IOException {
        Lengths lengths = new Lengths(MEAN_LENGTH);
        try (ExecutorService pool = Executors.newFixedThreadPool(2);
                Scratch scratch = Scratch.create();
                Messages messages =
                        Messages.open(implementation, scratch.path(), FILE_BYTES, hasExecutor() ? pool : null)) {
            messages.append(0, MEAN_LENGTH);
            for (int i = rolls * FILE_BYTES / MEAN_LENGTH; i > 0; i--) {
                long start = System.nanoTime();
                messages.append(start, lengths.next());
                appends.recordValue(System.nanoTime() - start);
                while (System.nanoTime() - start < INTERVAL_NANOS) {
                    Thread.onSpinWait();
                }
            }
        }
    }

    /** The same with an executor of two threads, which only offslice can use. */
    public static final class InBackground extends RollLatency {
        @Override
        public List<Implementation> implementations() {
            return Implementation.of(Library.OFFSLICE);
        }

        @Override
        boolean hasExecutor() {
            return true;
        }
    }
}
