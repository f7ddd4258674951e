package io.offslice.bench.lists;

import io.netty.buffer.ByteBuf;
import io.netty.util.concurrent.FastThreadLocalThread;
import io.netty.util.internal.PlatformDependent;
import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.bench.harness.Division;
import io.offslice.bench.harness.Initializer;
import io.offslice.bench.harness.Lengths;
import io.offslice.bench.harness.NettyAllocators;
import io.offslice.bench.harness.Prepared;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.Stream;
import org.agrona.concurrent.OneToOneConcurrentArrayQueue;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Fills a block with about 100 bytes, which a second thread reads and releases. The JIT has to compete with both threads
 * for a core, so the warm-up is longer.
 */
@Warmup(iterations = 3, time = 350, timeUnit = TimeUnit.MILLISECONDS)
public abstract class HandOver extends Prepared {
    private static final int BYTES = 100;

    /** The blocks that may be on their way. A power of two. */
    private static final int SLOTS = 1024;

    /** Blocks in an invocation. Each is handed over by itself. */
    private static final int BLOCKS = 64;

    final byte[] payload = new byte[Lengths.longest(BYTES)];
    private final Lengths lengths = new Lengths(BYTES);
    private FutureTask<Long> received;
    private volatile boolean allSent;
    private long bytesSent;

    /** Fills a block from the payload, and hands it over as soon as there is room. */
    abstract void send(int bytes);

    /** Releases the blocks that have arrived, and returns the sum of each one's length times its first byte. */
    abstract long receiveLoop();

    @Initializer
    @Override
    protected void open() {
        Arrays.fill(payload, (byte) 1);
        received = new FutureTask<>(this::receiveAll);
        Thread receiver = new FastThreadLocalThread(received, "receiver");
        receiver.setDaemon(true);
        receiver.start();
    }

    @Benchmark
    @OperationsPerInvocation(BLOCKS)
    public long run() {
        long bytes = 0;
        for (int i = 0; i < BLOCKS; i++) {
            int length = lengths.next();
            send(length);
            bytes += length;
        }
        bytesSent += bytes;
        return bytes;
    }

    final void waitForRoom() {
        if (received.isDone()) {
            throw new IllegalStateException("the receiving thread has failed", received.exceptionNow());
        }
        Thread.onSpinWait();
    }

    private long receiveAll() {
        long bytes = 0;
        while (!allSent) {
            bytes += receiveLoop();
            Thread.onSpinWait();
        }
        return bytes + receiveLoop();
    }

    @Override
    protected void close() throws InterruptedException, ExecutionException {
        allSent = true;
        if (received.get() != bytesSent) {
            throw new IllegalStateException("the second thread read other bytes than the first wrote");
        }
    }

    /** A ring of headers in a shared arena. Like the peers' queues, it reads the other side's counter only when it must. */
    public static class Offslice extends HandOver {
        // Indices into the counters, 128 bytes from each other and from the ends, so that they share no cache line.
        private static final int FILLED = 16;
        private static final int LAST_SEEN_RELEASED = 32;
        private static final int RELEASED = 48;

        private final AtomicLongArray counters = new AtomicLongArray(64);
        private final SliceArena shared = SliceArena.ofShared();
        private final ByteSlice[] ring =
                Stream.generate(() -> ByteSlice.nil(shared)).limit(SLOTS).toArray(ByteSlice[]::new);

        @Override
        void send(int bytes) {
            long next = counters.getPlain(FILLED);
            if (next - counters.getPlain(LAST_SEEN_RELEASED) == SLOTS) {
                while (next - counters.getAcquire(RELEASED) == SLOTS) {
                    waitForRoom();
                }
                counters.setPlain(LAST_SEEN_RELEASED, counters.getAcquire(RELEASED));
            }
            ring[(int) next & (SLOTS - 1)].appendAll(payload, 0, bytes);
            counters.setRelease(FILLED, next + 1);
        }

        @Override
        long receiveLoop() {
            long bytes = 0;
            for (long next = counters.getPlain(RELEASED), end = counters.getAcquire(FILLED); next < end; next++) {
                ByteSlice block = ring[(int) next & (SLOTS - 1)];
                bytes += block.len() * block.get(0);
                block.release();
                counters.setRelease(RELEASED, next + 1);
            }
            return bytes;
        }

        @Override
        protected void close() throws InterruptedException, ExecutionException {
            super.close();
            shared.close();
        }
    }

    /** Agrona's queue needs a JVM flag, so without flags the buffers go through Netty's own. */
    public static class Netty extends HandOver {
        private Queue<ByteBuf> queue;

        @Initializer
        @Override
        protected void open() {
            queue = impl.isIn(Division.NO_FLAGS)
                    ? PlatformDependent.newFixedMpscQueue(SLOTS)
                    : new OneToOneConcurrentArrayQueue<>(SLOTS);
            super.open();
        }

        @Override
        void send(int bytes) {
            ByteBuf block = NettyAllocators.of(impl).directBuffer(bytes).writeBytes(payload, 0, bytes);
            while (!queue.offer(block)) {
                waitForRoom();
            }
        }

        @Override
        long receiveLoop() {
            long bytes = 0;
            for (ByteBuf block = queue.poll(); block != null; block = queue.poll()) {
                bytes += (long) block.readableBytes() * block.getByte(0);
                block.release();
            }
            return bytes;
        }
    }
}
