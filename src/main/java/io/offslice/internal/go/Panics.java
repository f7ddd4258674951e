package io.offslice.internal.go;

import io.offslice.internal.memory.OutOfLine;

/** Go's run-time checks and their messages. The text is built out of line, to keep the fast paths small. */
public final class Panics {
    /** Puts a bound for {@code %d} and its limit for {@code %s}. Go names no limit for a bound that is negative. */
    private static final OutOfLine.Failure<String> BOUNDS = new OutOfLine.Failure<>() {
        @Override
        public RuntimeException of(String pattern, long bound, long limit) {
            String text =
                    pattern.replace("%d", Long.toString(bound)).replace("%s", bound < 0 ? "" : Long.toString(limit));
            return new IndexOutOfBoundsException(bound < 0 ? text.substring(0, text.indexOf(']') + 1) : text);
        }
    };

    /** A count from an index that does not fit a length. */
    private record BadCount(long len) implements OutOfLine.Failure<String> {
        @Override
        public RuntimeException of(String pattern, long index, long count) {
            return new IndexOutOfBoundsException(pattern.replace("%d", Long.toString(index))
                    .replace("%s", Long.toString(count))
                    .concat(Long.toString(len)));
        }
    }

    /** A length or a capacity that a function cannot give a slice. */
    private record BadSize(String function) implements OutOfLine.Failure<String> {
        @Override
        public RuntimeException of(String which, long unused, long alsoUnused) {
            return new IllegalArgumentException(
                    function.concat(": ").concat(which).concat(" out of range"));
        }
    }

    private Panics() {}

    public static RuntimeException index(long index, long len) {
        return OutOfLine.build(BOUNDS, "index out of range [%d] with length %s", index, len);
    }

    public static RuntimeException full(long cap) {
        return OutOfLine.build(BOUNDS, "index out of range [%d] with capacity %s", cap, cap);
    }

    public static RuntimeException count(long index, long count, long len) {
        return OutOfLine.build(new BadCount(len), "Range [%d, %d + %s) out of bounds for length ", index, count);
    }

    /** Checks a half-open range against a length. */
    public static void checkRange(long from, long to, long len) {
        if (to < 0 || to > len) {
            throw OutOfLine.build(BOUNDS, "slice bounds out of range [:%d] with length %s", to, len);
        }
        checkSlice(from, to);
    }

    /** Checks {@code count} elements from an index against a length, with the JDK's message. */
    public static long checkCount(long index, long count, long len) {
        if ((index | count) < 0 || count > len - index) {
            throw count(index, count, len);
        }
        return index;
    }

    /** Checks {@code s[lo:]}. */
    public static void checkSlice(long lo, long len) {
        if (lo < 0 || lo > len) {
            throw OutOfLine.build(BOUNDS, "slice bounds out of range [%d:%s]", lo, len);
        }
    }

    /** Checks {@code s[lo:hi]}. */
    public static void checkSlice(long lo, long hi, long cap) {
        if (hi < 0 || hi > cap) {
            throw OutOfLine.build(BOUNDS, "slice bounds out of range [:%d] with capacity %s", hi, cap);
        }
        checkSlice(lo, hi);
    }

    /** Checks {@code s[lo:hi:max]}. */
    public static void checkSlice(long lo, long hi, long max, long cap) {
        if (max < 0 || max > cap) {
            throw OutOfLine.build(BOUNDS, "slice bounds out of range [::%d] with capacity %s", max, cap);
        }
        if (hi < 0 || hi > max) {
            throw OutOfLine.build(BOUNDS, "slice bounds out of range [:%d:%s]", hi, max);
        }
        if (lo < 0 || lo > hi) {
            throw OutOfLine.build(BOUNDS, "slice bounds out of range [%d:%s:]", lo, hi);
        }
    }

    /** Takes "len" or "cap". */
    public static RuntimeException makeslice(String which) {
        return OutOfLine.build(new BadSize("makeslice"), which, 0, 0);
    }

    public static RuntimeException growslice() {
        return OutOfLine.build(new BadSize("growslice"), "len", 0, 0);
    }
}
