// Generated from DoubleFuncs.java by ./run generate. Do not edit.
package io.offslice;

import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** The loops over a {@link IntSlice} that call back, but for {@link IntOrder}'s. {@link Callbacks} has their common rule. */
final class IntFuncs {
    private IntFuncs() {}

    static long index(IntSlice s, IntPredicate test) {
        long len = Callbacks.begin(s, test);
        for (long i = 0; i < len; i++) {
            boolean found = test.test(s.at(i));
            Callbacks.check(s, len);
            if (found) {
                return i;
            }
        }
        return -1;
    }

    static boolean equal(IntSlice a, IntSlice b, IntSlice.Equality equality) {
        long len = Callbacks.begin(a, equality);
        boolean equal = len == b.len();
        for (long i = 0; equal && i < len; i++) {
            equal = equality.test(a.at(i), b.at(i));
            Callbacks.check(a, len);
            Callbacks.check(b, len);
        }
        return equal;
    }

    static int compare(IntSlice a, IntSlice b, IntSlice.Comparator order) {
        long aLen = Callbacks.begin(a, order);
        long bLen = b.len();
        for (long i = 0; i < Math.min(aLen, bLen); i++) {
            int sign = order.compare(a.at(i), b.at(i));
            Callbacks.check(a, aLen);
            Callbacks.check(b, bLen);
            if (sign != 0) {
                return sign;
            }
        }
        return Long.compare(aLen, bLen);
    }

    /** The first of the least elements if {@code direction} is -1, or of the greatest if it is 1. */
    static int extreme(IntSlice s, IntSlice.Comparator order, int direction, String function) {
        long len = Callbacks.begin(s, order);
        IntSearch.nonEmpty(s.len(), function);
        int best = s.at(0);
        for (long i = 1; i < len; i++) {
            int value = s.at(i);
            int sign = order.compare(value, best);
            if (direction > 0 ? sign > 0 : sign < 0) {
                best = value;
            }
            Callbacks.check(s, len);
        }
        return best;
    }

    static void forEach(IntSlice s, IntConsumer action) {
        long len = Callbacks.begin(s, action);
        for (long i = 0; i < len; i++) {
            action.accept(s.at(i));
            Callbacks.check(s, len);
        }
    }

    static void visit(IntSlice s, IntSlice.Visitor visitor, boolean reversed) {
        long len = Callbacks.begin(s, visitor);
        for (long i = 0; i < len; i++) {
            long index = reversed ? len - 1 - i : i;
            visitor.visit(index, s.at(index));
            Callbacks.check(s, len);
        }
    }
}
