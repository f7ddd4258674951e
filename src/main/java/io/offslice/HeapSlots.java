package io.offslice;

import io.offslice.internal.element.NaturalOrder;

/**
 * What {@link DoubleSift} and its siblings do to an element, overloaded for each kind of heap. No index is checked.
 *
 * <ul>
 *   <li>{@code key} reads a number whose signed order is the heap's.
 *   <li>{@code shift} is called for each element that a sift passes, with the index that it is to move to.
 *   <li>{@code settle} is called once, when the sifted element's place is known.
 * </ul>
 *
 * <p>A primitive can be rebuilt from its key, so it is stored at once. Structs stay where they are during the search,
 * and all move in {@code settle}.
 */
final class HeapSlots {
    private HeapSlots() {}

    static long key(LongSlice heap, long index) {
        return heap.chunk.getLong(heap.start + index * Long.BYTES);
    }

    static void shift(LongSlice heap, long index, long key) {
        heap.chunk.setLong(heap.start + index * Long.BYTES, key);
    }

    static void settle(LongSlice heap, long source, long hole, long place, long key) {
        shift(heap, place, key);
    }

    static long key(IntSlice heap, long index) {
        return heap.chunk.getInt(heap.start + index * Integer.BYTES);
    }

    static void shift(IntSlice heap, long index, long key) {
        heap.chunk.setInt(heap.start + index * Integer.BYTES, (int) key);
    }

    static void settle(IntSlice heap, long source, long hole, long place, long key) {
        shift(heap, place, key);
    }

    static long key(DoubleSlice heap, long index) {
        return NaturalOrder.key(heap.chunk.getDouble(heap.start + index * Double.BYTES));
    }

    static void shift(DoubleSlice heap, long index, long key) {
        heap.chunk.setDouble(heap.start + index * Double.BYTES, NaturalOrder.toDouble(key));
    }

    static void settle(DoubleSlice heap, long source, long hole, long place, long key) {
        shift(heap, place, key);
    }

    static long key(KeyedRows heap, long index) {
        return heap.key(index);
    }

    static void shift(KeyedRows heap, long index, long key) {}

    static void settle(KeyedRows heap, long source, long hole, long place, long key) {
        if (source != place) {
            heap.moveAlongPath(source, hole, place);
        }
    }
}
