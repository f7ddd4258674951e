package io.offslice.bench.service;

import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Lengths;
import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Trial;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntToLongFunction;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.LongStream;
import org.HdrHistogram.Histogram;

/**
 * Copies tens of mebibytes again and again, while a second thread asks the JVM for safepoints, as a collector would. The
 * figure is that thread's median wait in nanoseconds. Every other thread of a program stands still for as long.
 */
public final class SafepointWait implements Trial {
    /** Longs in a copy, on average: 32 MiB, which take some milliseconds. */
    private static final int MEAN_LENGTH = 4 << 20;

    private static final int COPIES = 200;

    /**
     * Copies of a sixteenth of the length that come first, each still of a mebibyte or more. They are enough for C2 to
     * compile the copy, and it is C2 that may leave a loop without a safepoint.
     */
    private static final int WARM_UP_COPIES = 8000;

    private static final int WARM_UP_DIVISOR = 16;

    /** Between two requests. It leaves the copying thread time to be well into a copy. */
    private static final long PAUSE_NANOS = 500_000;

    private volatile boolean copied;

    @Override
    public List<Implementation> implementations() {
        return Implementation.of(Library.OFFSLICE, Library.JDK);
    }

    @Override
    public int seconds() {
        return 3;
    }

    @Override
    public long run(Implementation implementation, boolean smoke, ObjDoubleConsumer<String> figures) throws Exception {
        implementation.prepareJvm();
        int meanLength = smoke ? MEAN_LENGTH / 1000 : MEAN_LENGTH;
        long[] values = LongStream.range(0, Lengths.longest(meanLength)).toArray();
        try (SliceArena arena = SliceArena.ofConfined()) {
            IntToLongFunction copy = implementation.isPeer() ? betweenArrays(values) : betweenSlices(arena, values);
            copyLoop(copy, new Lengths(meanLength / WARM_UP_DIVISOR), WARM_UP_COPIES);
            FutureTask<Long> wait = new FutureTask<>(this::medianWait);
            Thread.ofPlatform().daemon().start(wait);
            long digest = copyLoop(copy, new Lengths(meanLength), COPIES);
            copied = true;
            figures.accept("median", (double) wait.get());
            return digest;
        }
    }

    /** Returns what copies the first so many values, and gives the last of them. */
    private static IntToLongFunction betweenSlices(SliceArena arena, long[] values) {
        LongSlice source = LongSlice.of(arena, values);
        LongSlice target = LongSlice.make(arena, values.length).fill(-1);
        return length -> target.copyFrom(0, source, 0, length).get(length - 1);
    }

    private static IntToLongFunction betweenArrays(long[] source) {
        long[] target = new long[source.length];
        return length -> {
            System.arraycopy(source, 0, target, 0, length);
            return target[length - 1];
        };
    }

    private static long copyLoop(IntToLongFunction copy, Lengths lengths, int copies) {
        long digest = 0;
        for (int i = 0; i < copies; i++) {
            digest += copy.applyAsLong(lengths.next());
        }
        return digest;
    }

    private long medianWait() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        Histogram waits = new Histogram(3);
        do {
            LockSupport.parkNanos(PAUSE_NANOS);
            long start = System.nanoTime();
            // It stops all threads, and has next to nothing to do once they have stopped.
            threads.findMonitorDeadlockedThreads();
            waits.recordValue(System.nanoTime() - start);
        } while (!copied);
        return waits.getValueAtPercentile(50);
    }
}
