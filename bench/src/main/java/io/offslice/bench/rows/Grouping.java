package io.offslice.bench.rows;

import com.sun.management.ThreadMXBean;
import io.offslice.SliceArena;
import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Trial;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.ObjDoubleConsumer;

/**
 * Groups values by key, from an empty map, and reads every row. A round is too long for the suite's JMH iterations, so
 * this times its own, and counts the best. Memory is the live heap and all that the arena has reserved.
 */
public final class Grouping implements Trial {
    static final int APPENDS = 3_000_000;

    private static final int SMOKE_APPENDS = 10_000;

    /** The first also warms the code and the arena. */
    private static final int ROUNDS = 3;

    /** Traversals in a round. They are short, so the first few are compiled as they run. */
    private static final int READS = 3;

    /** The first value. It lies beyond the cache of {@code Long.valueOf}. */
    private static final long SEED = 1L << 40;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Override
    public List<Implementation> implementations() {
        return Implementation.of(Library.OFFSLICE, Library.JDK, Library.FASTUTIL);
    }

    @Override
    public List<String> flags() {
        return List.of("-Xms1g", "-Xmx1g");
    }

    @Override
    public int seconds() {
        return 6;
    }

    @Override
    public long run(Implementation implementation, boolean smoke, ObjDoubleConsumer<String> figures) {
        implementation.prepareJvm();
        long digest = 0;
        for (Spread spread : Spread.values()) {
            long[] keys = spread.keys(smoke ? SMOKE_APPENDS : APPENDS);
            digest += measure(
                    implementation.library(), keys, (name, value) -> figures.accept(name + "-" + spread.id, value));
        }
        return digest;
    }

    private static long measure(Library library, long[] keys, ObjDoubleConsumer<String> figures) {
        try (SliceArena arena = SliceArena.ofConfined()) {
            Groups groups = Groups.of(library, () -> arena);
            long heapBefore = liveHeap();
            long append = Long.MAX_VALUE;
            long read = Long.MAX_VALUE;
            long garbage = Long.MAX_VALUE;
            long digest = 0;
            for (int round = 0; round < ROUNDS; round++) {
                long allocated = THREADS.getCurrentThreadAllocatedBytes();
                append = Math.min(append, timeAll(groups, keys));
                garbage = Math.min(garbage, THREADS.getCurrentThreadAllocatedBytes() - allocated);
                if (round == 0) {
                    figures.accept("memory", (double)
                            (liveHeap() - heapBefore + arena.stats().reservedBytes()));
                }
                for (int i = 0; i < READS; i++) {
                    long start = System.nanoTime();
                    digest += groups.sum();
                    read = Math.min(read, System.nanoTime() - start);
                }
                groups.release();
            }
            figures.accept("append", (double) append);
            figures.accept("read", (double) read);
            figures.accept("garbage", (double) garbage);
            figures.accept("longest", (double) timeEach(groups, keys));
            return digest + groups.keys();
        }
    }

    private static long timeAll(Groups groups, long[] keys) {
        long start = System.nanoTime();
        for (int i = 0; i < keys.length; i++) {
            groups.append(keys[i], SEED + i);
        }
        return System.nanoTime() - start;
    }

    /** Returns the time of the longest append. */
    private static long timeEach(Groups groups, long[] keys) {
        long longest = 0;
        long start = System.nanoTime();
        for (int i = 0; i < keys.length; i++) {
            groups.append(keys[i], SEED + i);
            long end = System.nanoTime();
            longest = Math.max(longest, end - start);
            start = end;
        }
        return longest;
    }

    private static long liveHeap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
