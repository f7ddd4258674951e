package io.offslice;

import io.offslice.internal.memory.Chunk;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a slice's block alive for code that sees only its memory, such as a native library or an asynchronous channel.
 * A pin holds a share of the block and belongs to no scope, so the memory stays whatever happens to the slice.
 *
 * {@snippet :
 * try (Pin pin = request.pin()) {
 *     scope.release();                 // the slice is nil now
 *     consume(pin.segment());          // its elements are still here
 * }
 * }
 *
 * @since 0.2.0
 */
public final class Pin implements AutoCloseable {
    private final Slice holder;
    private final MemorySegment segment;

    /** The chunk that this pin keeps from being freed, if any. */
    private @Nullable Chunk held;

    /** Takes over a header of no scope. */
    Pin(Slice holder) {
        this.holder = holder;
        segment = holder.asSegment();
    }

    /** Makes the memory outlast even the arena's close, or else closes this pin and throws. */
    Pin holdChunk() {
        try {
            holder.chunk.hold();
        } catch (RuntimeException | Error e) {
            close();
            throw e;
        }
        held = holder.chunk;
        return this;
    }

    /**
     * Returns the elements that the slice had when it was pinned. Writes through the slice show in the segment until
     * the slice moves to another block. The segment must not be used after this pin has closed.
     *
     * @return the same segment each time, which is empty if the slice was
     * @throws IllegalStateException if this pin or its arena is closed
     */
    public MemorySegment segment() {
        if (holder.isClosed()) {
            throw new IllegalStateException("the pin is closed");
        }
        holder.checkOpen();
        return segment;
    }

    /**
     * Gives up the share. Does nothing if this pin or its arena is already closed.
     *
     * @throws WrongThreadException if the arena is confined to another thread
     */
    @Override
    public void close() {
        Chunk chunk = held;
        if (chunk != null) {
            // Before the share goes, so that a free chunk never has a hold.
            held = null;
            chunk.dropHold();
        }
        holder.close();
    }
}
