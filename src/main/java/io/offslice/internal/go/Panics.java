package io.offslice.internal.go;

import io.offslice.internal.memory.OutOfLine;
import java.util.Locale;

/** Go's run-time checks and their messages. The text is built out of line, to keep the fast paths small. */
public final class Panics {
    private Panics() {}

    public static RuntimeException index(long index, long len) {
        return OutOfLine.build(Panics::beyond, "index out of range [%d] with length ", index, len);
    }

    public static RuntimeException full(long cap) {
        return OutOfLine.build(Panics::beyond, "index out of range [%d] with capacity ", cap, cap);
    }

    /** Checks a half-open range against a length. */
    public static void checkRange(long from, long to, long len) {
        if (to < 0 || to > len) {
            throw OutOfLine.build(Panics::beyond, "slice bounds out of range [:%d] with length ", to, len);
        }
        checkSlice(from, to);
    }

    /** Checks {@code count} elements from an index against a length, with the JDK's message. */
    public static long checkCount(long index, long count, long len) {
        if ((index | count) < 0 || count > len - index) {
            throw countFailure(index, count, len);
        }
        return index;
    }

    /** Checks {@code s[lo:]}. */
    public static void checkSlice(long lo, long len) {
        if (lo < 0 || lo > len) {
            throw OutOfLine.build(Panics::order, "[%d:%s]", lo, len);
        }
    }

    /** Checks {@code s[lo:hi]}. */
    public static void checkSlice(long lo, long hi, long cap) {
        if (hi < 0 || hi > cap) {
            throw OutOfLine.build(Panics::beyond, "slice bounds out of range [:%d] with capacity ", hi, cap);
        }
        checkSlice(lo, hi);
    }

    /** Checks {@code s[lo:hi:max]}. */
    public static void checkSlice(long lo, long hi, long max, long cap) {
        if (max < 0 || max > cap) {
            throw OutOfLine.build(Panics::beyond, "slice bounds out of range [::%d] with capacity ", max, cap);
        }
        if (hi < 0 || hi > max) {
            throw OutOfLine.build(Panics::order, "[:%d:%s]", hi, max);
        }
        if (lo < 0 || lo > hi) {
            throw OutOfLine.build(Panics::order, "[%d:%s:]", lo, hi);
        }
    }

    /** Go names the limit only for a bound that is not negative. */
    private static RuntimeException beyond(String pattern, long bound, long limit) {
        String text = pattern.replace("%d", Long.toString(bound));
        return new IndexOutOfBoundsException(bound < 0 ? text.substring(0, text.indexOf(']') + 1) : text + limit);
    }

    private static RuntimeException order(String pattern, long lower, long upper) {
        return new IndexOutOfBoundsException(
                "slice bounds out of range " + String.format(Locale.ROOT, pattern, lower, lower < 0 ? "" : upper));
    }

    private static RuntimeException countFailure(long index, long count, long len) {
        return OutOfLine.build(
                (Long limit, long from, long size) -> new IndexOutOfBoundsException(
                        "Range [" + from + ", " + from + " + " + size + ") out of bounds for length " + limit),
                len,
                index,
                count);
    }

    /** Takes "len" or "cap". */
    public static RuntimeException makeslice(String which) {
        return OutOfLine.build(Panics::outOfRange, "makeslice", which);
    }

    public static RuntimeException growslice() {
        return OutOfLine.build(Panics::outOfRange, "growslice", "len");
    }

    private static RuntimeException outOfRange(String function, String what) {
        return new IllegalArgumentException(function + ": " + what + " out of range");
    }
}
