package io.offslice;

import com.google.errorprone.annotations.CheckReturnValue;
import io.offslice.internal.sort.StructSift;
import java.util.ConcurrentModificationException;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code container/heap} over the caller's struct slice: a priority queue in which the row with the least key is at
 * index 0. Rows with equal keys leave in no particular order.
 *
 * {@snippet :
 * StructHeap heap = StructHeap.of(timers, DEADLINE);
 * DEADLINE.set(timers, timers.appendZero(), 30);
 * heap.push();
 * while (!timers.isEmpty() && DEADLINE.get(timers, 0) <= now) {
 *     heap.remove(0);
 * }
 * }
 *
 * <p>The heap owns no memory and remembers nothing about the rows, so there is nothing to close. Its operations make no
 * garbage, and each may throw what any method of a {@link Slice} may.
 *
 * @since 0.2.0
 */
public final class StructHeap {
    private final StructSlice rows;
    private final StructSift order;
    private final @Nullable LongConsumer onMove;

    private StructHeap(StructSlice rows, StructField key, @Nullable LongConsumer onMove) {
        FieldPlace place = FieldHandles.placeOf(key);
        rows.checkOpen();
        place.check(rows);
        if (!place.field().hasRank()) {
            throw new IllegalArgumentException("a heap's key has at most 8 bytes, but the field "
                    + place.field().path() + " has " + place.field().width());
        }
        this.rows = rows;
        this.order = new StructSift(place.field());
        this.onMove = onMove;
    }

    /**
     * Returns a heap over a slice. Call {@link #init} next, unless the rows are empty or in heap order.
     *
     * @param key the field that orders the rows
     * @throws IllegalArgumentException if the key is of another layout, has an open index, or has more than 8 bytes
     */
    @CheckReturnValue
    public static StructHeap of(StructSlice rows, StructField key) {
        return new StructHeap(rows, key, null);
    }

    /**
     * As {@link #of(StructSlice, StructField)}, for a caller that tracks where rows are, to {@link #fix} or
     * {@link #remove} them later.
     *
     * @param onMove is told each index at which a row has come to rest, a pushed row's too. It is called once all rows
     *     have moved, so if it throws, the heap is in order and only the remaining calls are lost. If it changes the
     *     slice's length, the operation throws {@link ConcurrentModificationException}.
     * @throws IllegalArgumentException if the key is of another layout, has an open index, or has more than 8 bytes
     */
    @CheckReturnValue
    public static StructHeap of(StructSlice rows, StructField key, LongConsumer onMove) {
        return new StructHeap(rows, key, Objects.requireNonNull(onMove, "onMove"));
    }

    /** Puts the rows in heap order, in O(n) time, and tells {@code onMove} every index. */
    public void init() {
        long len = rows.len();
        order.init(rows.chunk, rows.start, len);
        for (long i = 0; onMove != null && i < len; i++) {
            report(i, i, len);
        }
    }

    /**
     * Moves the last row, which the caller has just appended and filled, to its place. It takes O(log n) time.
     *
     * @throws NoSuchElementException if there are no rows
     */
    public void push() {
        long last = Heaps.lastIndex(rows);
        report(last, order.up(rows.chunk, rows.start, last, last), last + 1);
    }

    /**
     * Moves a row whose key has changed to its place, in O(log n) time.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index < rows.len()}
     */
    public void fix(long index) {
        long len = rows.len();
        rows.checkIndex(index);
        report(index, order.sift(rows.chunk, rows.start, index, index, len), len);
    }

    /**
     * Removes a row, in O(log n) time. To pop the least row, read index 0 and then remove it.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index < rows.len()}
     */
    public void remove(long index) {
        long last = rows.len() - 1;
        rows.checkIndex(index);
        if (index < last) {
            long place = order.sift(rows.chunk, rows.start, last, index, last);
            rows.setLength(last);
            report(index, place, last);
        } else {
            rows.setLength(index);
        }
    }

    /** Tells {@code onMove} each index on the tree's path between two, both included. */
    private void report(long hole, long place, long len) {
        if (onMove != null) {
            for (long at = Math.max(hole, place), top = Math.min(hole, place); at >= top; at = (at - 1) >> 1) {
                onMove.accept(at);
                Callbacks.check(rows, len);
            }
        }
    }
}
