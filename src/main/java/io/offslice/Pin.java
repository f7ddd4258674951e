package io.offslice;

import java.lang.foreign.MemorySegment;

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

    /** Takes over a header of no scope. */
    Pin(Slice holder) {
        this.holder = holder;
        segment = holder.asSegment();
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
        holder.close();
    }
}
