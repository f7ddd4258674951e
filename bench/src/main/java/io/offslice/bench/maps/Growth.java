package io.offslice.bench.maps;

import com.sun.management.ThreadMXBean;
import io.offslice.SliceArena;
import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Trial;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.ObjDoubleConsumer;

/**
 * Fills a map from empty, and times every put. Peak memory is all that offslice's arena has reserved, or a peer's old and
 * new arrays while it rehashes.
 */
public final class Growth implements Trial {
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
        return Implementation.of(Library.OFFSLICE, Library.FASTUTIL);
    }

    @Override
    public List<String> flags() {
        return List.of("-Xms1g", "-Xmx1g");
    }

    @Override
    public int seconds() {
        return 2;
    }

    @Override
    public long run(Implementation implementation, boolean smoke, ObjDoubleConsumer<String> figures) {
        implementation.prepareJvm();
        Library library = implementation.library();
        fill(library, smoke ? STEP : WARM_UP, (_, _) -> {});
        return fill(library, smoke ? STEP : ENTRIES, figures);
    }

    private static long fill(Library library, int entries, ObjDoubleConsumer<String> figures) {
        long reserve = library == Library.OFFSLICE ? RESERVE * entries : 0;
        try (SliceArena arena = SliceArena.builder().reserve(reserve).build()) {
            LongKeyed map = LongKeyed.of(library, () -> arena);
            long slowest = 0;
            long arrays = 0;
            long peak = 0;
            for (long from = 0; from < entries; from += STEP) {
                long before = THREADS.getCurrentThreadAllocatedBytes();
                slowest = Math.max(slowest, slowestPut(map.put(), from));
                long allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
                peak = Math.max(peak, arrays + allocated);
                arrays = Math.max(arrays, allocated);
            }
            figures.accept("slowest", (double) slowest);
            figures.accept("peak", (double)
                    (library == Library.OFFSLICE ? arena.stats().peakReservedBytes() : peak));
            return map.get().applyAsLong(LongKeyed.key(entries / 2));
        }
    }

    private static long slowestPut(LongKeyed.Put put, long from) {
        long slowest = 0;
        long start = System.nanoTime();
        for (long number = from; number < from + STEP; number++) {
            put.accept(LongKeyed.key(number), number + 1);
            long end = System.nanoTime();
            slowest = Math.max(slowest, end - start);
            start = end;
        }
        return slowest;
    }
}
