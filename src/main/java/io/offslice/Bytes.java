package io.offslice;

import io.offslice.internal.hash.ByteHash;
import io.offslice.internal.text.ByteScan;
import io.offslice.internal.text.Comparison;
import io.offslice.internal.text.SequenceSearch;
import io.offslice.internal.text.Utf8;

/**
 * Go's {@code bytes}, for ranges of a {@link ByteSlice}. No method needs a view, changes a slice or makes garbage, and
 * each takes linear time whatever the bytes.
 *
 * {@snippet :
 * long colon = Bytes.indexOf(line, 0, line.len(), (byte) ':');
 * boolean isHost = colon >= 0 && Bytes.equalFoldAscii(line, 0, colon, HOST);
 * }
 *
 * <p>A range is half open, and throws {@link IndexOutOfBoundsException} unless {@code 0 <= from <= to <= len}. An index
 * that is returned is an index of the slice, not of the range. Any method may also throw what {@link Slice} lists.
 */
public final class Bytes {
    private Bytes() {}

    /**
     * {@code bytes.Equal(s[from:to], t[tFrom:tTo])}.
     *
     * @param s the bytes
     * @param from the first index
     * @param to the index after the last
     * @param t a slice of any arena, which may be {@code s}
     * @param tFrom its first index
     * @param tTo its index after the last
     * @return whether the lengths and the bytes are the same
     */
    public static boolean equal(ByteSlice s, long from, long to, ByteSlice t, long tFrom, long tTo) {
        long start = s.checkRange(from, to);
        long tStart = t.checkRange(tFrom, tTo);
        return Comparison.equal(s.chunk, start, to - from, t.chunk, tStart, tTo - tFrom);
    }

    /**
     * {@code bytes.Equal(s[from:to], other)}.
     *
     * @param s the bytes
     * @param from the first index
     * @param to the index after the last
     * @param other the bytes to compare with
     * @return whether the lengths and the bytes are the same
     */
    public static boolean equal(ByteSlice s, long from, long to, byte[] other) {
        long start = s.checkRange(from, to);
        return Comparison.equal(s.chunk, start, to - from, other, 0, other.length);
    }

    /**
     * {@code bytes.Compare(s[from:to], t[tFrom:tTo])}. Bytes are unsigned, and a prefix sorts first.
     *
     * @param s the bytes
     * @param from the first index
     * @param to the index after the last
     * @param t a slice of any arena, which may be {@code s}
     * @param tFrom its first index
     * @param tTo its index after the last
     * @return -1, 0 or 1, as the range of {@code s} sorts before the other, equals it or sorts after it
     */
    public static int compare(ByteSlice s, long from, long to, ByteSlice t, long tFrom, long tTo) {
        long start = s.checkRange(from, to);
        long tStart = t.checkRange(tFrom, tTo);
        return Comparison.compare(s.chunk, start, to - from, t.chunk, tStart, tTo - tFrom);
    }

    /**
     * {@code bytes.Compare(s[from:to], other)}. Bytes are unsigned, and a prefix sorts first.
     *
     * @param s the bytes
     * @param from the first index
     * @param to the index after the last
     * @param other the bytes to compare with
     * @return -1, 0 or 1, as the range of {@code s} sorts before the other, equals it or sorts after it
     */
    public static int compare(ByteSlice s, long from, long to, byte[] other) {
        long start = s.checkRange(from, to);
        return Comparison.compare(s.chunk, start, to - from, other, 0, other.length);
    }

    /**
     * Compares two ranges as protocols compare names, ignoring the case of ASCII letters only.
     *
     * @param s the bytes
     * @param from the first index
     * @param to the index after the last
     * @param t a slice of any arena, which may be {@code s}
     * @param tFrom its first index
     * @param tTo its index after the last
     * @return whether the two differ in nothing but the case of {@code A} to {@code Z}
     */
    public static boolean equalFoldAscii(ByteSlice s, long from, long to, ByteSlice t, long tFrom, long tTo) {
        long start = s.checkRange(from, to);
        long tStart = t.checkRange(tFrom, tTo);
        return to - from == tTo - tFrom && Comparison.equalFoldAscii(s.chunk, start, t.chunk, tStart, to - from);
    }

    /**
     * Compares a range with an array, ignoring the case of ASCII letters only.
     *
     * @param s the bytes
     * @param from the first index
     * @param to the index after the last
     * @param other the bytes to compare with
     * @return whether the two differ in nothing but the case of {@code A} to {@code Z}
     */
    public static boolean equalFoldAscii(ByteSlice s, long from, long to, byte[] other) {
        long start = s.checkRange(from, to);
        return to - from == other.length && Comparison.equalFoldAscii(s.chunk, start, other, 0, other.length);
    }

    /**
     * {@code bytes.HasPrefix(s[from:to], prefix)}.
     *
     * @param s the bytes
     * @param from the first index
     * @param to the index after the last
     * @param prefix may be empty
     * @return whether the range starts with it
     */
    public static boolean hasPrefix(ByteSlice s, long from, long to, byte[] prefix) {
        long start = s.checkRange(from, to);
        return to - from >= prefix.length && Comparison.equal(s.chunk, start, prefix, 0, prefix.length);
    }

    /**
     * {@code bytes.HasSuffix(s[from:to], suffix)}.
     *
     * @param s the bytes
     * @param from the first index
     * @param to the index after the last
     * @param suffix may be empty
     * @return whether the range ends with it
     */
    public static boolean hasSuffix(ByteSlice s, long from, long to, byte[] suffix) {
        long start = s.checkRange(from, to);
        long before = to - from - suffix.length;
        return before >= 0 && Comparison.equal(s.chunk, start + before, suffix, 0, suffix.length);
    }

    /**
     * {@code bytes.IndexByte(s[from:to], value)}.
     *
     * @param s the bytes
     * @param from the first index
     * @param to the index after the last
     * @param value the byte to find
     * @return its first index in {@code s}, or -1
     */
    public static long indexOf(ByteSlice s, long from, long to, byte value) {
        long start = offsetToRead(s, from, to);
        return index(from, ByteScan.indexOf(s.chunk, start, to - from, value));
    }

    /**
     * {@code bytes.Index(s[from:to], sequence)}.
     *
     * @param s the bytes
     * @param from the first index
     * @param to the index after the last
     * @param sequence the bytes to find; if there are none, they are found at {@code from}
     * @return the first index of {@code s} at which they start, or -1
     */
    public static long indexOf(ByteSlice s, long from, long to, byte[] sequence) {
        long start = s.checkRange(from, to);
        return index(from, SequenceSearch.indexOf(s.chunk, start, to - from, sequence, 0, sequence.length));
    }

    /** For {@link ByteSlice#indexOf(ByteSlice, long)}. */
    static long indexOf(ByteSlice s, long from, long to, ByteSlice sequence) {
        long size = sequence.len();
        long offset = s.checkRange(from, to);
        long start = sequence.start;
        return index(from, SequenceSearch.indexOf(s.chunk, offset, to - from, sequence.chunk, start, size));
    }

    /**
     * {@code bytes.LastIndexByte(s[from:to], value)}.
     *
     * @param s the bytes
     * @param from the first index
     * @param to the index after the last
     * @param value the byte to find
     * @return its last index in {@code s}, or -1
     */
    public static long lastIndexOf(ByteSlice s, long from, long to, byte value) {
        long start = offsetToRead(s, from, to);
        return index(from, ByteScan.lastIndexOf(s.chunk, start, to - from, value));
    }

    /**
     * {@code bytes.LastIndex(s[from:to], sequence)}.
     *
     * @param s the bytes
     * @param from the first index
     * @param to the index after the last
     * @param sequence the bytes to find; if there are none, they are found at {@code to}
     * @return the last index of {@code s} at which they start, or -1
     */
    public static long lastIndexOf(ByteSlice s, long from, long to, byte[] sequence) {
        long start = s.checkRange(from, to);
        return index(from, SequenceSearch.lastIndexOf(s.chunk, start, to - from, sequence, 0, sequence.length));
    }

    /**
     * Finds any one of several bytes. Unlike Go's {@code bytes.IndexAny}, it does not read them as UTF-8.
     *
     * @param s the bytes
     * @param from the first index
     * @param to the index after the last
     * @param values the bytes to find
     * @return the first index of {@code s} that holds one of them, or -1
     */
    public static long indexOfAny(ByteSlice s, long from, long to, byte[] values) {
        long start = s.checkRange(from, to);
        return index(from, ByteScan.indexOfAny(s.chunk, start, to - from, values));
    }

    /**
     * Counts a byte.
     *
     * @param s the bytes
     * @param from the first index
     * @param to the index after the last
     * @param value the byte to count
     * @return how often the range holds it
     */
    public static long count(ByteSlice s, long from, long to, byte value) {
        long start = offsetToRead(s, from, to);
        return ByteScan.count(s.chunk, start, to - from, value);
    }

    /**
     * Hashes a range for a hash table. Equal bytes and seeds give equal results, wherever the bytes lie. It is not
     * cryptographic, and may change between releases, so do not store it.
     *
     * @param s the bytes
     * @param from the first index
     * @param to the index after the last
     * @param seed any value; a random, secret one if others choose the bytes
     * @return 64 bits, any of which may serve as an index
     */
    public static long hash(ByteSlice s, long from, long to, long seed) {
        long start = offsetToRead(s, from, to);
        return ByteHash.of(s.chunk, start, to - from, seed);
    }

    /**
     * {@code utf8.Valid(s[from:to])}.
     *
     * @param s the bytes
     * @param from the first index
     * @param to the index after the last
     * @return whether the range is whole characters, none of them overlong, a surrogate or above U+10FFFF
     */
    public static boolean validUtf8(ByteSlice s, long from, long to) {
        long start = offsetToRead(s, from, to);
        return Utf8.isValid(s.chunk, start, to - from);
    }

    /**
     * Checks a range, and returns its offset, for a caller that is sure to read the range unless it is empty. That read
     * fails if the arena is closed, and a closed slice has no length, so neither needs a check of its own.
     */
    static long offsetToRead(ByteSlice s, long from, long to) {
        long start = s.start;
        return from >= 0 && from < to && to <= s.end - start ? start + from : s.checkRange(from, to);
    }

    /** Turns an index of a range, or -1, into one of its slice. */
    private static long index(long from, long found) {
        return found < 0 ? -1 : from + found;
    }
}
