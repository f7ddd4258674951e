package io.offslice;

import io.offslice.internal.memory.OutOfLine;
import io.offslice.internal.sort.DoubleSift;
import io.offslice.internal.sort.IntSift;
import io.offslice.internal.sort.LongSift;
import java.util.NoSuchElementException;

/**
 * Go's {@code container/heap} on a slice of numbers: a priority queue whose least element is at index 0. The order is
 * the slice's natural one, so a NaN comes first. For structs, see {@link StructHeap}.
 *
 * {@snippet :
 * Heaps.push(deadlines, 30);
 * Heaps.push(deadlines, 10);
 * deadlines.get(0);     // 10
 * Heaps.pop(deadlines); // 10, and 30 is left
 * }
 *
 * <p>An empty or sorted slice is a heap already. Call {@code init} on any other before the other methods. No
 * method makes garbage, and each may throw what any method of a {@link Slice} may.
 *
 * @since 0.2.0
 */
public final class Heaps {
    private Heaps() {}

    /** Puts a slice's elements in heap order, in O(n) time. */
    public static void init(LongSlice heap) {
        LongSift.init(heap.chunk, heap.start, heap.len());
    }

    /**
     * Adds an element, in O(log n) time.
     *
     * @throws ArenaLimitException if the slice must grow and cannot
     */
    public static void push(LongSlice heap, long value) {
        long last = heap.length();
        heap.append(value);
        LongSift.up(heap.chunk, heap.start, last, last);
    }

    /**
     * Removes and returns the least element, in O(log n) time.
     *
     * @throws NoSuchElementException if the heap is empty
     */
    public static long pop(LongSlice heap) {
        long last = lastIndex(heap);
        long least = heap.chunk.getLong(heap.start);
        LongSift.down(heap.chunk, heap.start, last, 0, last);
        heap.setLength(last);
        return least;
    }

    /**
     * Removes and returns the element at an index, in O(log n) time.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index < heap.len()}
     * @since 0.3.0
     */
    public static long remove(LongSlice heap, long index) {
        long last = heap.len() - 1;
        long removed = heap.get(index);
        if (index < last) {
            LongSift.sift(heap.chunk, heap.start, last, index, last);
        }
        heap.setLength(last);
        return removed;
    }

    /**
     * Moves an element that the caller has changed to its place, in O(log n) time.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index < heap.len()}
     * @since 0.3.0
     */
    public static void fix(LongSlice heap, long index) {
        LongSift.sift(heap.chunk, heap.start, heap.checkIndex(index), index, heap.len());
    }

    /** Puts a slice's elements in heap order, in O(n) time. */
    public static void init(IntSlice heap) {
        IntSift.init(heap.chunk, heap.start, heap.len());
    }

    /**
     * Adds an element, in O(log n) time.
     *
     * @throws ArenaLimitException if the slice must grow and cannot
     */
    public static void push(IntSlice heap, int value) {
        long last = heap.length();
        heap.append(value);
        IntSift.up(heap.chunk, heap.start, last, last);
    }

    /**
     * Removes and returns the least element, in O(log n) time.
     *
     * @throws NoSuchElementException if the heap is empty
     */
    public static int pop(IntSlice heap) {
        long last = lastIndex(heap);
        int least = heap.chunk.getInt(heap.start);
        IntSift.down(heap.chunk, heap.start, last, 0, last);
        heap.setLength(last);
        return least;
    }

    /**
     * Removes and returns the element at an index, in O(log n) time.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index < heap.len()}
     * @since 0.3.0
     */
    public static int remove(IntSlice heap, long index) {
        long last = heap.len() - 1;
        int removed = heap.get(index);
        if (index < last) {
            IntSift.sift(heap.chunk, heap.start, last, index, last);
        }
        heap.setLength(last);
        return removed;
    }

    /**
     * Moves an element that the caller has changed to its place, in O(log n) time.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index < heap.len()}
     * @since 0.3.0
     */
    public static void fix(IntSlice heap, long index) {
        IntSift.sift(heap.chunk, heap.start, heap.checkIndex(index), index, heap.len());
    }

    /** Puts a slice's elements in heap order, in O(n) time. */
    public static void init(DoubleSlice heap) {
        DoubleSift.init(heap.chunk, heap.start, heap.len());
    }

    /**
     * Adds an element, in O(log n) time.
     *
     * @throws ArenaLimitException if the slice must grow and cannot
     */
    public static void push(DoubleSlice heap, double value) {
        long last = heap.length();
        heap.append(value);
        DoubleSift.up(heap.chunk, heap.start, last, last);
    }

    /**
     * Removes and returns the least element, in O(log n) time.
     *
     * @throws NoSuchElementException if the heap is empty
     */
    public static double pop(DoubleSlice heap) {
        long last = lastIndex(heap);
        double least = heap.chunk.getDouble(heap.start);
        DoubleSift.down(heap.chunk, heap.start, last, 0, last);
        heap.setLength(last);
        return least;
    }

    /**
     * Removes and returns the element at an index, in O(log n) time.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index < heap.len()}
     * @since 0.3.0
     */
    public static double remove(DoubleSlice heap, long index) {
        long last = heap.len() - 1;
        double removed = heap.get(index);
        if (index < last) {
            DoubleSift.sift(heap.chunk, heap.start, last, index, last);
        }
        heap.setLength(last);
        return removed;
    }

    /**
     * Moves an element that the caller has changed to its place, in O(log n) time.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index < heap.len()}
     * @since 0.3.0
     */
    public static void fix(DoubleSlice heap, long index) {
        DoubleSift.sift(heap.chunk, heap.start, heap.checkIndex(index), index, heap.len());
    }

    static long lastIndex(Slice heap) {
        long len = heap.len();
        if (len == 0) {
            String message = "the heap is empty";
            throw OutOfLine.build(() -> new NoSuchElementException(message));
        }
        return len - 1;
    }
}
