package io.offslice.generator;

import io.offslice.internal.memory.Atomics;
import io.offslice.internal.memory.Chunk;

/**
 * The master of the atomic operations, which int and long slices have. It is compiled and never run: the field and the
 * abstract methods stand for the slice's own.
 */
abstract class AtomicMembers {
    Chunk chunk = Chunk.NONE;

    abstract long checkIndex(long index);

    abstract long offsetOf(long index);

    // The generator copies all that follows.

    /**
     * Reads an element atomically. Whatever was written before a {@link #setRelease} of this value is then visible.
     *
     * @param index the index
     * @return the element
     * @throws IndexOutOfBoundsException unless {@code 0 <= index < len}
     * @since 0.2.0
     */
    public int getAcquire(long index) {
        return Atomics.getIntAcquire(chunk, offsetOf(checkIndex(index)));
    }

    /**
     * Writes an element atomically, and publishes this thread's earlier writes to a {@link #getAcquire} of it.
     *
     * @param index the index
     * @param value the element
     * @throws IndexOutOfBoundsException unless {@code 0 <= index < len}
     * @since 0.2.0
     */
    public void setRelease(long index, int value) {
        Atomics.setIntRelease(chunk, offsetOf(checkIndex(index)), value);
    }

    /**
     * Sets an element if it equals {@code expected}, atomically and with the ordering of a {@code volatile}.
     *
     * @param index the index
     * @param expected what the element must be
     * @param value what it then becomes
     * @return whether the element was set
     * @throws IndexOutOfBoundsException unless {@code 0 <= index < len}
     * @since 0.2.0
     */
    public boolean compareAndSet(long index, int expected, int value) {
        return Atomics.compareAndSetInt(chunk, offsetOf(checkIndex(index)), expected, value);
    }

    /**
     * Adds to an element, atomically and with the ordering of a {@code volatile}. The sum wraps on overflow.
     *
     * @param index the index
     * @param delta what to add
     * @return the element before the addition
     * @throws IndexOutOfBoundsException unless {@code 0 <= index < len}
     * @since 0.2.0
     */
    public int getAndAdd(long index, int delta) {
        return Atomics.getAndAddInt(chunk, offsetOf(checkIndex(index)), delta);
    }
}
