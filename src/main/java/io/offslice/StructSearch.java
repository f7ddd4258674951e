package io.offslice;

import java.util.NoSuchElementException;

/** The functions of Go's {@code slices} that only read structs. */
final class StructSearch {
    private StructSearch() {}

    static long indexFunc(StructSlice slice, StructPredicate predicate) {
        long len = Callbacks.begin(slice, predicate);
        for (long i = 0; i < len; i++) {
            boolean found = predicate.test(slice, i);
            Callbacks.check(slice, len);
            if (found) {
                return i;
            }
        }
        return -1;
    }

    static boolean isSorted(StructSlice slice, StructComparator comparator) {
        StructComparator order = StructOrder.prepare(slice, comparator);
        for (long i = 1; i < StructOrder.distinct(slice); i++) {
            if (StructOrder.INSTANCE.compare(slice, order, i, i - 1) < 0) {
                return false;
            }
        }
        return true;
    }

    /** The index of the first least element for a sign of -1, or of the first greatest for 1. */
    static long extreme(StructSlice slice, StructComparator comparator, int sign) {
        StructComparator order = StructOrder.prepare(slice, comparator);
        if (slice.length() == 0) {
            throw new NoSuchElementException((sign < 0 ? "slices.MinFunc" : "slices.MaxFunc") + ": empty list");
        }
        long best = 0;
        for (long i = 1; i < StructOrder.distinct(slice); i++) {
            if (Integer.signum(StructOrder.INSTANCE.compare(slice, order, i, best)) == sign) {
                best = i;
            }
        }
        return best;
    }

    static boolean equal(StructSlice a, StructSlice b, StructEquality equality) {
        long len = Callbacks.begin(a, equality);
        boolean equal = len == b.len();
        for (long i = 0; equal && i < len; i++) {
            equal = equality.test(a, i, b, i);
            Callbacks.check(a, len);
            Callbacks.check(b, len);
        }
        return equal;
    }

    static int compare(StructSlice a, StructSlice b, StructComparator comparator) {
        long aLen = Callbacks.begin(a, comparator);
        long bLen = b.len();
        for (long i = 0; i < Math.min(aLen, bLen); i++) {
            int order = comparator.compare(a, i, b, i);
            Callbacks.check(a, aLen);
            Callbacks.check(b, bLen);
            if (order != 0) {
                return order;
            }
        }
        return Long.compare(aLen, bLen);
    }
}
