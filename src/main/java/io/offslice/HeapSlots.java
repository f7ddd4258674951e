package io.offslice;

import io.offslice.internal.element.NaturalOrder;

/**
 * What {@link DoubleSift} and its siblings do to an element, overloaded for each kind of heap. No index is checked.
 *
 * <ul>
 *   <li>{@code key} reads a number whose signed order is the heap's.
 *   <li>{@code lift} takes up the element that is to be sifted, and returns its key.
 *   <li>{@code shift} moves an element that a sift passes.
 *   <li>{@code settle} puts the lifted element down.
 * </ul>
 *
 * <p>A primitive can be rebuilt from its key, so it is never read twice.
 */
final class HeapSlots {
    private HeapSlots() {}

    static long key(LongSlice heap, long index) {
        return heap.chunk.getLong(heap.start + index * Long.BYTES);
    }

    static long lift(LongSlice heap, long index) {
        return key(heap, index);
    }

    static void shift(LongSlice heap, long from, long to, long key) {
        settle(heap, to, key);
    }

    static void settle(LongSlice heap, long index, long key) {
        heap.chunk.setLong(heap.start + index * Long.BYTES, key);
    }

    static long key(IntSlice heap, long index) {
        return heap.chunk.getInt(heap.start + index * Integer.BYTES);
    }

    static long lift(IntSlice heap, long index) {
        return key(heap, index);
    }

    static void shift(IntSlice heap, long from, long to, long key) {
        settle(heap, to, key);
    }

    static void settle(IntSlice heap, long index, long key) {
        heap.chunk.setInt(heap.start + index * Integer.BYTES, (int) key);
    }

    static long key(DoubleSlice heap, long index) {
        return NaturalOrder.key(heap.chunk.getDouble(heap.start + index * Double.BYTES));
    }

    static long lift(DoubleSlice heap, long index) {
        return key(heap, index);
    }

    static void shift(DoubleSlice heap, long from, long to, long key) {
        settle(heap, to, key);
    }

    static void settle(DoubleSlice heap, long index, long key) {
        heap.chunk.setDouble(heap.start + index * Double.BYTES, NaturalOrder.toDouble(key));
    }

    static long key(KeyedRows heap, long index) {
        return heap.key(index);
    }

    static long lift(KeyedRows heap, long index) {
        heap.lift(index);
        return heap.key(index);
    }

    static void shift(KeyedRows heap, long from, long to, long key) {
        heap.copy(from, to);
    }

    static void settle(KeyedRows heap, long index, long key) {
        heap.settle(index);
    }
}
