package io.offslice;

import io.offslice.internal.element.ElementType;
import io.offslice.internal.go.Panics;
import io.offslice.internal.memory.Bulk;
import org.jspecify.annotations.Nullable;

/**
 * A slice that nothing else sees, and so is free to keep its elements out of order. Its block is a ring of slots, and
 * the spare ones are a <em>gap</em> that stays where the last insertion or removal was. An edit costs its distance from
 * the one before, the shorter way round, so a queue, a stack and a pass that edits as it goes are all linear.
 *
 * <pre>
 *   slot   0 1 2 3 4 5 6 7
 *   index  1 2 . . . 3 4 0     len 5, cap 8, gapIndex 3, afterGap 5
 * </pre>
 *
 * <p>An element is only ever copied into the gap, and the fields that show it there are then written with no call in
 * between. So wherever an {@link Error} strikes, every element is there exactly once.
 *
 * <p>Of the operations that {@link Slice} has, only those overridden here and {@link #release} know of the gap.
 */
abstract class GapSlice extends Slice {
    /** The index of the element that follows the gap, where {@code len} and 0 are one place. Unused while empty. */
    private long gapIndex;

    /** That element's slot. Unused while empty. */
    private long afterGap;

    GapSlice(SliceArena arena, @Nullable SliceScope scope, ElementType type) {
        super(arena, scope, type);
    }

    /** The offset of an element, unchecked. */
    final long at(long index) {
        return offsetOf(wrap(afterGap + wrap(index - gapIndex, length()), capacity()));
    }

    /** The offset of the gap's {@code n}th slot. */
    final long inGap(long n) {
        return offsetOf(wrap(afterGap + length() + n, capacity()));
    }

    /** Puts a gap of {@code n} slots or more before {@code index}. The caller writes them and calls {@link #adopt}. */
    final void openGap(long index, long n) {
        long length = length();
        Panics.checkSlice(index, length);
        if (n > capacity() - length) {
            moveGapToLastSlots();
            // Go grows by appending to slice[:index].
            Growslice.growslice(this, index, length + n, length, length + n, true);
        }
        moveGapTo(index);
    }

    /** Makes elements of the gap's first {@code n} slots. */
    final void adopt(long n) {
        setLength(length() + n);
        gapIndex += n;
    }

    /** Takes out the elements {@code [i, j)}, unchecked. */
    final void remove(long i, long j) {
        moveGapTo(i);
        long slot = wrap(afterGap + j - i, capacity());
        // Only a race makes it negative.
        setLength(Math.max(0, length() - (j - i)));
        afterGap = slot;
    }

    /** {@code this, source = source, nil}, for an empty slice. */
    final void takeOver(GapSlice source) {
        gapIndex = source.gapIndex;
        afterGap = source.afterGap;
        Headers.move(this, source);
    }

    @Override
    public final Slice grow(long n) {
        if (n > capacity() - length()) {
            moveGapToLastSlots();
        }
        return super.grow(n);
    }

    @Override
    public final Slice shrink() {
        moveGapToLastSlots();
        return super.shrink();
    }

    private void moveGapTo(long index) {
        long length = length();
        long forward = wrap(index - gapIndex, length);
        moveGap(forward <= length / 2 ? forward : forward - length);
        gapIndex = index;
    }

    /** Leaves the elements in the first {@code len} slots, as in any slice, so that the block and capacity can change. */
    private void moveGapToLastSlots() {
        moveGap(-afterGap);
    }

    /** Moves the gap past that many elements, backwards if negative. */
    private void moveGap(long distance) {
        long length = length();
        long slots = capacity();
        if (length == 0) {
            afterGap = 0;
            return;
        }
        long longestStep = length == slots ? length : Math.min(length, slots - length);
        long first = afterGap;
        long left = distance;
        while (left != 0) {
            // A step ends where its source or its target wraps round.
            long end = wrap(first + length, slots);
            long step;
            if (left > 0) {
                step = Math.min(Math.min(left, longestStep), slots - Math.max(first, end));
                copySlots(first, end, step);
            } else {
                long from = end == 0 ? slots : end;
                long to = first == 0 ? slots : first;
                step = -Math.min(Math.min(-left, longestStep), Math.min(from, to));
                copySlots(from + step, to + step, -step);
            }
            first = wrap(first + step, slots);
            gapIndex = wrap(gapIndex + step, length);
            afterGap = first;
            left -= step;
        }
    }

    private void copySlots(long from, long to, long n) {
        if (n <= 0) {
            throw new IllegalStateException("the table is damaged by a data race");
        }
        if (from != to) {
            Bulk.copy(chunk, offsetOf(from), chunk, offsetOf(to), n * type.size);
        }
    }

    /** {@code value} modulo {@code size}, for one that is less than a full turn outside. */
    private static long wrap(long value, long size) {
        if (value < 0) {
            return value + size;
        }
        return value < size ? value : value - size;
    }
}
