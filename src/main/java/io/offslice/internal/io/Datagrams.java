package io.offslice.internal.io;

import java.nio.ByteBuffer;
import java.nio.channels.Channel;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Datagrams that were received but could not be stored. The JDK cannot tell a datagram's size without taking it from
 * the socket, nor put it back. So it waits here, in its staging buffer, for the next read of the same channel.
 */
public final class Datagrams {
    /** Bytes. No datagram is longer, since UDP's length field has 16 bits. */
    public static final int LONGEST = Staging.SIZE;

    /** A channel has at most one for each thread that was reading it at the same time. */
    private static final Map<Channel, ArrayDeque<ByteBuffer>> WAITING = new WeakHashMap<>();

    /** Spares a read the lock while no datagram is waiting. */
    private static volatile boolean anyWaiting;

    private Datagrams() {}

    /** Keeps a datagram, which ends at the buffer's position, for the channel's next read. */
    public static synchronized void putBack(Channel channel, ByteBuffer datagram) {
        WAITING.putIfAbsent(channel, new ArrayDeque<>(1));
        Objects.requireNonNull(WAITING.get(channel)).addFirst(datagram);
        anyWaiting = true;
    }

    /** Takes the datagram that was last put back for a channel. A closed channel has none. */
    public static @Nullable ByteBuffer poll(Channel channel) {
        ByteBuffer datagram = anyWaiting ? remove(channel) : null;
        return datagram != null && channel.isOpen() ? datagram : null;
    }

    private static synchronized @Nullable ByteBuffer remove(Channel channel) {
        ArrayDeque<ByteBuffer> datagrams = WAITING.get(channel);
        ByteBuffer datagram = datagrams == null ? null : datagrams.pollFirst();
        if (datagrams != null && datagrams.isEmpty()) {
            WAITING.remove(channel);
        }
        anyWaiting = !WAITING.isEmpty();
        return datagram;
    }
}
