package io.offslice.internal.go;

/** Go's run-time checks and their messages. The text is built out of line, to keep the fast paths small. */
public final class Panics {
    private Panics() {}

    public static IndexOutOfBoundsException index(long index, long len) {
        return new IndexOutOfBoundsException(
                "index out of range [" + index + (index < 0 ? "]" : "] with length " + len));
    }

    public static IndexOutOfBoundsException full(long cap) {
        return new IndexOutOfBoundsException("index out of range [" + cap + "] with capacity " + cap);
    }

    /** Checks a half-open range against a length. */
    public static void checkRange(long from, long to, long len) {
        if (to < 0 || to > len) {
            throw length(to, len);
        }
        checkSlice(from, to);
    }

    /** Checks {@code s[lo:]}. */
    public static void checkSlice(long lo, long len) {
        if (lo < 0 || lo > len) {
            throw order("", lo, len, "");
        }
    }

    /** Checks {@code s[lo:hi]}. */
    public static void checkSlice(long lo, long hi, long cap) {
        if (hi < 0 || hi > cap) {
            throw capacity(":", hi, cap);
        }
        checkSlice(lo, hi);
    }

    /** Checks {@code s[lo:hi:max]}. */
    public static void checkSlice(long lo, long hi, long max, long cap) {
        if (max < 0 || max > cap) {
            throw capacity("::", max, cap);
        }
        if (hi < 0 || hi > max) {
            throw order(":", hi, max, "");
        }
        if (lo < 0 || lo > hi) {
            throw order("", lo, hi, ":");
        }
    }

    private static IndexOutOfBoundsException length(long bound, long len) {
        return new IndexOutOfBoundsException(
                "slice bounds out of range [:" + bound + (bound < 0 ? "]" : "] with length " + len));
    }

    private static IndexOutOfBoundsException capacity(String before, long bound, long cap) {
        return new IndexOutOfBoundsException(
                "slice bounds out of range [" + before + bound + (bound < 0 ? "]" : "] with capacity " + cap));
    }

    private static IndexOutOfBoundsException order(String before, long lower, long upper, String after) {
        return new IndexOutOfBoundsException(
                "slice bounds out of range [" + before + lower + ":" + (lower < 0 ? "" : upper) + after + "]");
    }

    /** Takes "len" or "cap". */
    public static IllegalArgumentException makeslice(String which) {
        return new IllegalArgumentException("makeslice: " + which + " out of range");
    }

    public static IllegalArgumentException growslice() {
        return new IllegalArgumentException("growslice: len out of range");
    }
}
