package io.offslice.bench.maps;

import com.sun.management.ThreadMXBean;
import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Trial;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.LongStream;

/** Fills a map from empty, and times every put. */
public final class Growth implements Trial {
    /** Nanoseconds. */
    public static final String SLOWEST = "slowest";

    /** Bytes. For offslice, all that the arena has reserved. For a peer, its old and its new arrays while it rehashes. */
    public static final String PEAK = "peak";

    private static final int ENTRIES = 10_000_000;

    /** Entries: enough for every path of a put to be compiled. */
    private static final int WARM_UP = 500_000;

    /** Bytes for each entry: what the tables come to at {@link #ENTRIES}, and a twentieth more. */
    private static final long RESERVE = 28;

    /** Puts between two readings of the heap. A large peer rehashes at most once in so many. */
    private static final int STEP = 1000;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Override
    public List<Implementation> implementations() {
        return Implementation.of(Library.OFFSLICE, Library.FASTUTIL, Library.AGRONA);
    }

    @Override
    public List<String> flags() {
        return List.of("-Xms1g", "-Xmx1g");
    }

    @Override
    public long run(Implementation implementation, boolean smoke, ObjDoubleConsumer<String> figures) {
        implementation.prepareJvm();
        Library library = implementation.library();
        fill(library, smoke ? STEP : WARM_UP, (_, _) -> {});
        return fill(library, smoke ? STEP : ENTRIES, figures);
    }

    private static long fill(Library library, int entries, ObjDoubleConsumer<String> figures) {
        try (LongKeyed map = LongKeyed.of(library, RESERVE * entries)) {
            long slowest = 0;
            long arrays = 0;
            long peak = 0;
            for (long from = 0; from < entries; from += STEP) {
                long before = THREADS.getCurrentThreadAllocatedBytes();
                slowest = Math.max(slowest, slowestPut(map, from));
                long allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
                peak = Math.max(peak, arrays + allocated);
                arrays = Math.max(arrays, allocated);
            }
            figures.accept(SLOWEST, (double) slowest);
            figures.accept(PEAK, (double)
                    (map instanceof LongKeyed.Ours ours ? ours.arena.stats().peakReservedBytes() : peak));
            return map.sumLoop(LongStream.range(0, STEP)
                    .map(i -> LongKeyed.key(i * entries / STEP))
                    .toArray());
        }
    }

    private static long slowestPut(LongKeyed map, long from) {
        long slowest = 0;
        long start = System.nanoTime();
        for (long number = from; number < from + STEP; number++) {
            map.put(LongKeyed.key(number), number + 1);
            long end = System.nanoTime();
            slowest = Math.max(slowest, end - start);
            start = end;
        }
        return slowest;
    }
}
