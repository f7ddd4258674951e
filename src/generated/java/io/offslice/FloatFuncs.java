// Generated from DoubleFuncs.java by ./run generate. Do not edit.
package io.offslice;

/** The loops over a {@link FloatSlice} that call back, but for {@link FloatOrder}'s. {@link Callbacks} has their common rule. */
final class FloatFuncs {
    private FloatFuncs() {}

    static long index(FloatSlice s, FloatPredicate test) {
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

    static boolean equal(FloatSlice a, FloatSlice b, FloatSlice.Equality equality) {
        long len = Callbacks.begin(a, equality);
        boolean equal = len == b.len();
        for (long i = 0; equal && i < len; i++) {
            equal = equality.test(a.at(i), b.at(i));
            Callbacks.check(a, len);
            Callbacks.check(b, len);
        }
        return equal;
    }

    static int compare(FloatSlice a, FloatSlice b, FloatSlice.Comparator order) {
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
    static float extreme(FloatSlice s, FloatSlice.Comparator order, int direction, String function) {
        long len = Callbacks.begin(s, order);
        FloatSearch.nonEmpty(s.len(), function);
        float best = s.at(0);
        for (long i = 1; i < len; i++) {
            float value = s.at(i);
            int sign = order.compare(value, best);
            if (direction > 0 ? sign > 0 : sign < 0) {
                best = value;
            }
            Callbacks.check(s, len);
        }
        return best;
    }

    static void forEach(FloatSlice s, FloatConsumer action) {
        long len = Callbacks.begin(s, action);
        for (long i = 0; i < len; i++) {
            action.accept(s.at(i));
            Callbacks.check(s, len);
        }
    }

    static void visit(FloatSlice s, FloatSlice.Visitor visitor, boolean reversed) {
        long len = Callbacks.begin(s, visitor);
        for (long i = 0; i < len; i++) {
            long index = reversed ? len - 1 - i : i;
            visitor.visit(index, s.at(index));
            Callbacks.check(s, len);
        }
    }
}
