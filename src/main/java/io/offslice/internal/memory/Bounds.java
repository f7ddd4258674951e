package io.offslice.internal.memory;

import io.offslice.internal.memory.OutOfLine.Failure;
import java.util.Objects;

/** Index checks, in the forms that C2 lifts out of loops. A failure is given the index and the width. */
public final class Bounds {
    /** Elements. Below this, the difference of an index and a length is an int. */
    public static final long INT_CHECKED = 1 << 30;

    static final long OFFSET_BITS = (1L << 56) - 1;

    private Bounds() {}

    /**
     * Passes on a length that is not {@link #INT_CHECKED}. While this class is not loaded, C2 compiles no call to it,
     * however little profile it has. So it knows that a loop up to a slice's length has a small index.
     */
    public static final class Huge {
        private Huge() {}

        public static long length(long length) {
            return length;
        }
    }

    /**
     * Checks an index into a range of elements, and returns its offset.
     *
     * @param shift the size of an element, as a power of two
     * @param width how many elements must lie in the range
     */
    public static <T> long offset(
            long start, long length, long index, int shift, int width, Failure<T> failure, T subject) {
        // The mask drops no bit. It shows C2 the offset's range, which spares a loop some checks.
        return (start & OFFSET_BITS) + (checkIndex(index, length, failure, subject, width) << shift);
    }

    /**
     * Returns an index at which {@code width} elements lie within a length.
     *
     * <p>C2 lifts a check on longs out of a loop only as the intrinsic {@link Objects#checkIndex}, and stops using that,
     * in the whole JVM, once it has failed. A check on ints is lifted whatever its history. So one on ints does the
     * work, and takes every failure that does not involve an index or a length of 2^30 or more. It is unsigned, so it
     * is one branch. It narrows a difference and not the index, because C2 does not see through the narrowing of a value
     * that has other uses. C2 also needs the index to come first in that difference.
     *
     * <p>That leaves the index's upper half, which is checked against a constant. Where a loop's bound is an int, or
     * a slice's length, C2 proves that check and needs no intrinsic for it.
     */
    public static <T> long checkIndex(long index, long length, Failure<T> failure, T subject, int width) {
        long limit = length - (width - 1);
        int fromLast = -1 - (int) (index - limit);
        if (limit < INT_CHECKED
                && Integer.compareUnsigned(
                                fromLast, width == 1 ? (int) limit & (int) (INT_CHECKED - 1) : Math.max((int) limit, 0))
                        >= 0) {
            throw OutOfLine.build(failure, subject, index, width);
        }
        try {
            return limit < INT_CHECKED
                    ? Objects.checkIndex(index, (long) Integer.MAX_VALUE)
                    : Objects.checkIndex(index, limit);
        } catch (IndexOutOfBoundsException e) {
            throw OutOfLine.build(failure, subject, index, width);
        }
    }
}
