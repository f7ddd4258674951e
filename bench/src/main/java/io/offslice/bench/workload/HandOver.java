package io.offslice.bench.workload;

import io.netty.util.concurrent.FastThreadLocalThread;
import java.util.concurrent.atomic.AtomicLongArray;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** Makes blocks of about {@code n} bytes, which a second thread reads and releases. All contenders use the same ring. */
public class HandOver extends Metered {
    private static final int SLOTS = Blocks.Portable.SLOTS;
    /** Blocks between updates of the ring's counters, so that the ring costs little beside the allocators. */
    private static final int BATCH = 64;

    // Indices into counters, 128 bytes from each other and from the ends, so that they share no cache line.
    private static final int MADE = 16;
    private static final int RELEASED = 32;
    private final AtomicLongArray counters = new AtomicLongArray(48);

    @Param("128")
    public int n;

    private Blocks.Portable blocks;
    private Lengths lengths;
    private Thread releaser;
    private long made;
    /** The sum of the stamps that the releaser read, once it has ended. */
    long stamps;

    @Setup
    public void open(Allocators allocators) {
        Blocks.Portable ring = allocators.portable(contender);
        blocks = ring;
        lengths = new Lengths(n);
        releaser = new FastThreadLocalThread(() -> stamps = releaseAll(ring, counters), "releaser");
        releaser.setDaemon(true);
        releaser.start();
    }

    @Benchmark
    public void acrossThreads() {
        long next = made;
        if (next % BATCH == 0) {
            counters.setRelease(MADE, next);
            awaitReleased(next + BATCH - SLOTS);
        }
        blocks.make((int) next & (SLOTS - 1), lengths.next(), (byte) next);
        made = next + 1;
    }

    private void awaitReleased(long count) {
        while (counters.getAcquire(RELEASED) < count) {
            if (!releaser.isAlive()) {
                throw new IllegalStateException("the releasing thread died");
            }
            Thread.onSpinWait();
        }
    }

    private static long releaseAll(Blocks.Portable blocks, AtomicLongArray counters) {
        long stamps = 0;
        long released = 0;
        while (!Thread.currentThread().isInterrupted()) {
            long end = Math.min(counters.getAcquire(MADE), released + BATCH);
            if (end == released) {
                Thread.onSpinWait();
            } else {
                stamps += releaseBatch(blocks, released, end);
                released = end;
                counters.setRelease(RELEASED, released);
            }
        }
        return stamps;
    }

    private static long releaseBatch(Blocks.Portable blocks, long from, long to) {
        long stamps = 0;
        for (long i = from; i < to; i++) {
            stamps += blocks.release((int) i & (SLOTS - 1));
        }
        return stamps;
    }

    @Override
    long allocatedBytes() {
        return super.allocatedBytes() + THREADS.getThreadAllocatedBytes(releaser.threadId());
    }

    /** Takes the allocators so that JMH closes them after this. */
    @TearDown
    public void close(Allocators allocators) throws InterruptedException {
        counters.setRelease(MADE, made);
        awaitReleased(made);
        releaser.interrupt();
        releaser.join();
    }
}
