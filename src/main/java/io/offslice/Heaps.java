package io.offslice;

import io.offslice.internal.memory.OutOfLine;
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
 * <p>An empty or sorted slice is a heap already. Call {@code init} on any other before {@code push} or {@code pop}. No
 * method makes garbage, and each may throw what any method of a {@link Slice} may.
 *
 * @since 0.2.0
 */
public final class Heaps {
    private Heaps() {}

    /** Puts a slice's elements in heap order, in O(n) time. */
    public static void init(LongSlice heap) {
        LongSift.init(heap, heap.len());
    }

    /**
     * Adds an element, in O(log n) time.
     *
     * @throws ArenaLimitException if the slice must grow and cannot
     */
    public static void push(LongSlice heap, long value) {
        long last = heap.length();
        LongSift.up(heap.append(value), last, last);
    }

    /**
     * Removes and returns the least element, in O(log n) time.
     *
     * @throws NoSuchElementException if the heap is empty
     */
    public static long pop(LongSlice heap) {
        long last = lastIndex(heap);
        long least = heap.chunk.getLong(heap.start);
        LongSift.down(heap, last, 0, last);
        heap.setLength(last);
        return least;
    }

    /** Puts a slice's elements in heap order, in O(n) time. */
    public static void init(IntSlice heap) {
        IntSift.init(heap, heap.len());
    }

    /**
     * Adds an element, in O(log n) time.
     *
     * @throws ArenaLimitException if the slice must grow and cannot
     */
    public static void push(IntSlice heap, int value) {
        long last = heap.length();
        IntSift.up(heap.append(value), last, last);
    }

    /**
     * Removes and returns the least element, in O(log n) time.
     *
     * @throws NoSuchElementException if the heap is empty
     */
    public static int pop(IntSlice heap) {
        long last = lastIndex(heap);
        int least = heap.chunk.getInt(heap.start);
        IntSift.down(heap, last, 0, last);
        heap.setLength(last);
        return least;
    }

    /** Puts a slice's elements in heap order, in O(n) time. */
    public static void init(DoubleSlice heap) {
        DoubleSift.init(heap, heap.len());
    }

    /**
     * Adds an element, in O(log n) time.
     *
     * @throws ArenaLimitException if the slice must grow and cannot
     */
    public static void push(DoubleSlice heap, double value) {
        long last = heap.length();
        DoubleSift.up(heap.append(value), last, last);
    }

    /**
     * Removes and returns the least element, in O(log n) time.
     *
     * @throws NoSuchElementException if the heap is empty
     */
    public static double pop(DoubleSlice heap) {
        long last = lastIndex(heap);
        double least = heap.chunk.getDouble(heap.start);
        DoubleSift.down(heap, last, 0, last);
        heap.setLength(last);
        return least;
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
