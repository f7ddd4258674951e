package io.offslice;

import io.offslice.internal.element.Field;
import io.offslice.internal.memory.Chunk;

/** The rows of a {@link StructHeap} and the field that orders them, as {@link StructSift} uses them. Nothing is checked. */
record KeyedRows(StructSlice rows, Field field) {
    long key(long index) {
        return field.rank(rows.chunk, rows.start, index);
    }

    /**
     * Puts the row at {@code source} at {@code place}, and moves the other rows on the tree's path between there and
     * {@code hole} one level towards the hole.
     *
     * <p>It walks the path once for each word of a row. So it needs no spare row, and stores each word once.
     */
    void moveAlongPath(long source, long hole, long place) {
        // With rows numbered from 1, the ancestors of a row are its number shifted right.
        long deepest = Math.max(hole, place) + 1;
        int levels = Long.numberOfLeadingZeros(Math.min(hole, place) + 1) - Long.numberOfLeadingZeros(deepest);
        int first = place > hole ? 0 : levels;
        int step = place > hole ? 1 : -1;
        int end = first + (levels + 1) * step;
        long size = field.elementSize();
        if (size < Long.BYTES) {
            // Such rows have no word to move, so the source's own row carries each of them on to the next.
            for (int shift = first; shift != end; shift += step) {
                StructEdit.exchange(rows, source, (deepest >> shift) - 1);
            }
            return;
        }
        Chunk chunk = rows.chunk;
        long start = rows.start;
        for (long done = 0; done < size; done += Long.BYTES) {
            // A row's last word may overlap the one before. The mask leaves out the bytes that have moved already.
            long offset = Math.min(done, size - Long.BYTES);
            long mask = -1L << ((done - offset) * Byte.SIZE);
            long carried = chunk.getLong(start + source * size + offset);
            for (int shift = first; shift != end; shift += step) {
                long at = start + ((deepest >> shift) - 1) * size + offset;
                long displaced = chunk.getLong(at);
                chunk.setLong(at, displaced ^ ((displaced ^ carried) & mask));
                carried = displaced;
            }
        }
    }
}
