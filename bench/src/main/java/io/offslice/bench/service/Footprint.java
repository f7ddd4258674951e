package io.offslice.bench.service;

import io.offslice.SliceArena;
import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.NettyAllocators;
import io.offslice.bench.harness.Trial;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.ObjDoubleConsumer;

/**
 * Grows many lists of longs, and weighs them: the live heap, and all native memory that their allocator has taken from
 * the system. A figure is named by the lists' mean length, and is the bytes for each element.
 */
public final class Footprint implements Trial {
    /** Elements in all lists: 46 MiB, which is many times any allocator's chunk, and three pairs of the longest lists. */
    private static final int ELEMENTS = 6_000_000;

    private static final int SMOKE_DIVISOR = 100;

    /** Netty's lists weigh the same with either allocator, and with or without {@code Unsafe}. */
    @Override
    public List<Implementation> implementations() {
        return List.of(
                Implementation.PORTABLE,
                Implementation.NATIVE,
                Implementation.ARRAY_LIST,
                Implementation.FASTUTIL,
                Implementation.NETTY_POOLED);
    }

    @Override
    public int seconds() {
        return 2;
    }

    @Override
    public long run(Implementation implementation, boolean smoke, ObjDoubleConsumer<String> figures) {
        int elements = smoke ? ELEMENTS / SMOKE_DIVISOR : ELEMENTS;
        long digest = 0;
        for (int length : new int[] {16, 1000, 1_000_000}) {
            DoubleConsumer figure = bytes -> figures.accept(Integer.toString(length), bytes);
            digest += weigh(implementation, elements, Math.min(length, elements / 2), figure);
        }
        return digest;
    }

    private static long weigh(Implementation implementation, int elements, int length, DoubleConsumer figure) {
        // Loading an allocator's classes is no cost of the lists, so it comes before the heap is weighed.
        try (SliceArena arena = SliceArena.ofConfined()) {
            NettyAllocators.of(implementation);
            long before = liveHeap();
            Population lists = new Population(implementation, elements / length, length, arena);
            figure.accept((double) (liveHeap() - before + lists.nativeBytes()) / elements);
            long digest = lists.change();
            lists.release();
            return digest;
        }
    }

    private static long liveHeap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
