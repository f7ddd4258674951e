package io.offslice;

import java.io.IOException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import org.jspecify.annotations.Nullable;

/**
 * What {@link ByteSlice} has beyond the other primitive slices. It stands apart because that class is generated.
 *
 * <p>No public method here may be final: javac then gives {@code ByteSlice} a bridge to it, which reflection needs.
 */
abstract class AbstractByteSlice extends Slice {
    AbstractByteSlice(SliceArena arena, @Nullable SliceScope scope, ElementType type) {
        super(arena, scope, type);
    }

    /**
     * Reads once from a channel into the spare capacity, and raises the length by what arrived. A slice with no spare
     * capacity first grows by 512 bytes or more. It makes no garbage.
     *
     * <p>The JDK's channels read straight into the block. Any other is given a heap buffer of up to 64 KiB, which is
     * then copied, so it cannot reach the arena's memory.
     *
     * @param channel a blocking or non-blocking channel
     * @return how many bytes were appended, which is 0 if a non-blocking channel has none; -1 at the end of the stream
     * @throws IOException if the channel fails; the length and elements are as before, but the slice may have grown
     */
    public long readFrom(ReadableByteChannel channel) throws IOException {
        return ByteChannels.read(this, channel);
    }

    /**
     * Writes the elements to a channel, until all are written or it takes no more. The slice does not change. It makes
     * no garbage, and copies only for a channel that is not the JDK's.
     *
     * @param channel a blocking or non-blocking channel
     * @return how many bytes were written, which is less than the length only if a non-blocking channel is full
     * @throws IOException if the channel fails, perhaps after taking some bytes
     */
    public long writeTo(WritableByteChannel channel) throws IOException {
        return ByteChannels.write(this, channel, 0, len);
    }

    /**
     * As {@link #writeTo(WritableByteChannel)}, for {@code s[from:to]}.
     *
     * @param channel a blocking or non-blocking channel
     * @param from the first index
     * @param to the index after the last
     * @return how many bytes were written
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= len}
     * @throws IOException if the channel fails, perhaps after taking some bytes
     */
    public long writeTo(WritableByteChannel channel, long from, long to) throws IOException {
        return ByteChannels.write(this, channel, from, to);
    }
}
