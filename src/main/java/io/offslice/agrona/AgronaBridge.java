package io.offslice.agrona;

import com.google.errorprone.annotations.CheckReturnValue;
import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import java.util.Objects;
import java.util.function.Function;
import org.agrona.DirectBuffer;
import org.agrona.MutableDirectBuffer;
import org.agrona.concurrent.status.AtomicCounter;

/**
 * The way from slices to Agrona.
 *
 * {@snippet :
 * try (var message = ByteSlice.nil(arena)) {
 *     MutableDirectBuffer buffer = AgronaBridge.buffer(message);
 *     buffer.putLong(0, 42); // message grows, and its len is 8
 *     ring.write(1, buffer, 0, 8);
 * }
 * }
 *
 * <p>Every method throws {@link IllegalStateException}, saying what to change, if Agrona is missing, is older than
 * 1.13.0, or cannot start, as version 2 cannot without its JVM flag.
 */
public final class AgronaBridge {
    // A class that implements one of Agrona's interfaces cannot load until Prerequisites has run. So none is public,
    // and nothing here converts to such an interface, for which the verifier would load it.
    private AgronaBridge() {}

    /**
     * Returns an expandable buffer over a slice, to use in place of {@link org.agrona.ExpandableDirectByteBuffer}.
     *
     * <p>The buffer shows {@code s[:cap]}, up to Agrona's greatest capacity, of whatever the header holds at the time.
     * A write beyond the capacity grows the slice, to 128 bytes at least, and a write beyond the length raises that to
     * its end. The buffer holds no share and needs no closing; once the slice or its arena is closed, it throws
     * {@link IllegalStateException}.
     *
     * <p>{@link DirectBuffer#addressOffset} and {@link DirectBuffer#byteBuffer} borrow the block, as {@link
     * ByteSlice#asSegment} does: they stay valid when the slice grows, and a {@link ByteSlice#pin} keeps them valid
     * after it is released. Agrona's own classes use that address with no check, so do not close the arena while one of
     * them wraps, or is copying from, this buffer.
     *
     * @param slice the header to follow
     * @return a new buffer
     */
    @CheckReturnValue
    public static MutableDirectBuffer buffer(ByteSlice slice) {
        Prerequisites.check();
        return SliceBuffer.over(slice);
    }

    /**
     * Appends a range of any buffer to a slice, with no garbage.
     *
     * @param slice the slice to append to
     * @param source a buffer, which may show the slice's own block
     * @param index where the range starts in the source
     * @param length how many bytes
     * @return the slice
     * @throws IndexOutOfBoundsException if the range is not within the source's capacity
     */
    public static ByteSlice append(ByteSlice slice, DirectBuffer source, int index, int length) {
        Prerequisites.check();
        Copies.append(Objects.requireNonNull(slice, "slice"), source, index, length);
        return slice;
    }

    /**
     * Makes a counter for each of an arena's statistics, and publishes them once.
     *
     * @param arena any arena, of any thread
     * @param newCounter makes a counter with a label, such as {@code countersManager::newCounter}; if it throws, the
     *     counters already made are closed
     * @return the counters, which the caller closes
     */
    @CheckReturnValue
    public static ArenaCounters counters(SliceArena arena, Function<String, ? extends AtomicCounter> newCounter) {
        Prerequisites.check();
        return new ArenaCounters(arena, newCounter);
    }
}
