package io.offslice.examples.feed;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.examples.OrderBook;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.channels.ReadableByteChannel;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.agrona.concurrent.BackoffIdleStrategy;
import org.agrona.concurrent.IdleStrategy;
import org.agrona.concurrent.OneToOneConcurrentArrayQueue;

/**
 * Reads frames on one thread and applies them to a book on another. No byte is copied between the two: a fixed set of
 * headers goes round through two queues, one way as views of frames and the other way released.
 */
final class FeedHandler {
    /** Frames in flight. When all are, the reader waits, and TCP makes the sender wait. */
    private static final int HEADERS = 4096;

    private final Queue<ByteSlice> frames = new OneToOneConcurrentArrayQueue<>(HEADERS);
    private final Queue<ByteSlice> released = new OneToOneConcurrentArrayQueue<>(HEADERS);

    private FeedHandler(SliceArena arena) {
        for (int i = 0; i < HEADERS; i++) {
            released.add(ByteSlice.nil(arena));
        }
    }

    /**
     * Applies a channel's messages on this thread until the stream ends or has a fault, and closes the channel. Every
     * message before a fault is applied.
     *
     * @param arena a shared arena
     * @return how many messages there were
     */
    static long run(SliceArena arena, ReadableByteChannel channel, OrderBook book)
            throws IOException, InterruptedException {
        FeedHandler handler = new FeedHandler(arena);
        FutureTask<Boolean> reading = new FutureTask<>(() -> handler.read(arena, channel));
        Thread reader = Thread.ofPlatform().name("feed-reader").start(reading);
        try (channel) {
            long messages = handler.apply(book, reading);
            reading.get();
            return messages;
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException fault ? fault : new IOException(e.getCause());
        } finally {
            reader.interrupt();
            reader.join();
            for (ByteSlice frame = handler.frames.poll(); frame != null; frame = handler.frames.poll()) {
                frame.close();
            }
        }
    }

    /** Returns whether it reached the end of the stream. */
    private boolean read(SliceArena arena, ReadableByteChannel channel) throws IOException {
        IdleStrategy idle = new BackoffIdleStrategy();
        try (FrameReader reader = new FrameReader(arena, channel)) {
            while (!Thread.currentThread().isInterrupted()) {
                ByteSlice frame = released.poll();
                if (frame != null) {
                    if (!reader.next(frame)) {
                        return true;
                    }
                    frames.add(frame);
                }
                idle.idle(frame == null ? 0 : 1);
            }
            return false;
        }
    }

    private long apply(OrderBook book, FutureTask<Boolean> reading) throws ProtocolException {
        IdleStrategy idle = new BackoffIdleStrategy();
        long messages = 0;
        // In this order: once the reader is done, all its frames are in the queue.
        while (!reading.isDone() || frames.peek() != null) {
            ByteSlice frame = frames.poll();
            if (frame != null) {
                messages++;
                try {
                    Messages.apply(frame, book);
                } catch (ProtocolException | IllegalArgumentException e) {
                    throw new ProtocolException("frame " + messages + ": " + e.getMessage());
                } finally {
                    released.add(frame.release());
                }
            }
            idle.idle(frame == null ? 0 : 1);
        }
        return messages;
    }
}
