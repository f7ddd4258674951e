// Generated from DoubleFuncs.java by ./run generate. Do not edit.
package io.offslice;

/** The loops over a {@link ByteSlice} that call back, but for {@link ByteOrder}'s. {@link Callbacks} has their common rule. */
final class ByteFuncs {
    private ByteFuncs() {}

    static long index(ByteSlice s, BytePredicate test) {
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

    static boolean equal(ByteSlice a, ByteSlice b, ByteSlice.Equality equality) {
        long len = Callbacks.begin(a, equality);
        boolean equal = len == b.len();
        for (long i = 0; equal && i < len; i++) {
            equal = equality.test(a.at(i), b.at(i));
            Callbacks.check(a, len);
            Callbacks.check(b, len);
        }
        return equal;
    }

    static int compare(ByteSlice a, ByteSlice b, ByteSlice.Comparator order) {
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
    static byte extreme(ByteSlice s, ByteSlice.Comparator order, int direction, String function) {
        long len = Callbacks.begin(s, order);
        ByteSearch.nonEmpty(s.len(), function);
        byte best = s.at(0);
        for (long i = 1; i < len; i++) {
            byte value = s.at(i);
            int sign = order.compare(value, best);
            if (direction > 0 ? sign > 0 : sign < 0) {
                best = value;
            }
            Callbacks.check(s, len);
        }
        return best;
    }

    static void forEach(ByteSlice s, ByteConsumer action) {
        long len = Callbacks.begin(s, action);
        for (long i = 0; i < len; i++) {
            action.accept(s.at(i));
            Callbacks.check(s, len);
        }
    }

    static void visit(ByteSlice s, ByteSlice.Visitor visitor, boolean reversed) {
        long len = Callbacks.begin(s, visitor);
        for (long i = 0; i < len; i++) {
            long index = reversed ? len - 1 - i : i;
            visitor.visit(index, s.at(index));
            Callbacks.check(s, len);
        }
    }
}
