package io.offslice.bench.lists;

import io.netty.buffer.ByteBuf;
import io.netty.util.concurrent.FastThreadLocalThread;
import io.offslice.*;
import io.offslice.bench.harness.*;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.*;

/**
 * Makes a block of about 128 bytes, which a second thread reads and releases. Every implementation passes its blocks
 * through the same ring. The JIT has to compete with both threads for a core, so the warm-up is longer.
 */
@Warmup(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public abstract class HandOver extends Prepared {
    /** A power of two. */
    private static final int SLOTS = 1024;

    /** Blocks between updates of the ring's counters, so that the ring costs little beside the allocators. */
    private static final int BATCH = 64;

    // Indices into counters, 128 bytes from each other and from the ends, so that they share no cache line.
    private static final int MADE = 16;
    private static final int RELEASED = 32;

    private final AtomicLongArray counters = new AtomicLongArray(48);
    private final Lengths lengths = new Lengths(Make.BYTES);
    private Thread releaser;
    private long made;
    private long stampsWritten;
    private long stampsRead;

    /** Makes a block in an empty slot, and writes the stamp at its start. */
    abstract void make(int slot, int bytes, byte stamp);

    /** Releases a slot's block, and returns its stamp. */
    abstract byte release(int slot);

    @Initializer
    @Override
    protected void open() {
        releaser = new FastThreadLocalThread(() -> stampsRead = releaseAll(counters), "releaser");
        releaser.setDaemon(true);
        releaser.start();
    }

    @Benchmark
    @OperationsPerInvocation(BATCH)
    public long run() {
        long from = made;
        awaitReleased(from + BATCH - SLOTS);
        long stamps = 0;
        for (long next = from; next < from + BATCH; next++) {
            make((int) next & (SLOTS - 1), lengths.next(), (byte) next);
            stamps += (byte) next;
        }
        made = from + BATCH;
        counters.setRelease(MADE, made);
        stampsWritten += stamps;
        return stamps;
    }

    private void awaitReleased(long count) {
        while (counters.getAcquire(RELEASED) < count) {
            if (!releaser.isAlive()) {
                throw new IllegalStateException("the releasing thread died");
            }
            Thread.onSpinWait();
        }
    }

    private long releaseAll(AtomicLongArray shared) {
        long stamps = 0;
        for (long released = 0; !Thread.currentThread().isInterrupted(); ) {
            if (shared.getAcquire(MADE) == released) {
                Thread.onSpinWait();
            } else {
                stamps += releaseLoop(released);
                released += BATCH;
                shared.setRelease(RELEASED, released);
            }
        }
        return stamps;
    }

    private long releaseLoop(long from) {
        long stamps = 0;
        for (long next = from; next < from + BATCH; next++) {
            stamps += release((int) next & (SLOTS - 1));
        }
        return stamps;
    }

    @Override
    protected void close() throws InterruptedException {
        awaitReleased(made);
        releaser.interrupt();
        releaser.join();
        if (stampsRead != stampsWritten) {
            throw new IllegalStateException("the second thread read other bytes than the first wrote");
        }
    }

    /** A shared arena, with one reused header for each slot. */
    public static class Offslice extends HandOver {
        private final SliceArena shared = SliceArena.ofShared();
        private final ByteSlice[] slots =
                Stream.generate(() -> ByteSlice.nil(shared)).limit(SLOTS).toArray(ByteSlice[]::new);

        @Override
        void make(int slot, int bytes, byte stamp) {
            slots[slot].remake(bytes).set(0, stamp);
        }

        @Override
        byte release(int slot) {
            byte stamp = slots[slot].get(0);
            slots[slot].release();
            return stamp;
        }

        @Override
        protected void close() throws InterruptedException {
            super.close();
            shared.close();
        }
    }

    public static class Netty extends HandOver {
        private final ByteBuf[] slots = new ByteBuf[SLOTS];

        @Override
        void make(int slot, int bytes, byte stamp) {
            slots[slot] = NettyAllocators.of(impl).directBuffer(bytes).setByte(0, stamp);
        }

        @Override
        byte release(int slot) {
            byte stamp = slots[slot].getByte(0);
            slots[slot].release();
            return stamp;
        }
    }
}
