package io.offslice;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.offslice.internal.go.Panics;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import java.util.ConcurrentModificationException;
import java.util.Objects;

/** UTF-8 in a slice of bytes, with {@link String}'s results. The JDK's coders need heap buffers and state of their own. */
final class Utf8 {
    private static final char REPLACEMENT = '\uFFFD';

    private Utf8() {}

    static <S extends Slice> S append(S slice, CharSequence text, int from, int to) {
        slice.checkOpen();
        Objects.checkFromToIndex(from, to, text.length());
        // The exact size comes first, so that the capacity is Go's and a refusal has written nothing.
        long bytes = sizeOf(text, from, to);
        long newLen = Builtins.makeRoom(slice, bytes);
        long start = slice.offset + slice.len;
        try {
            if (bytes == to - from) {
                encodeNarrow(text, from, to, slice.chunk, start);
            } else {
                encode(text, from, to, slice.chunk, start, start + bytes);
            }
        } catch (RuntimeException e) {
            // A new block is dirty where the text was to go.
            Builtins.zero(slice, slice.len, newLen);
            throw e;
        }
        slice.len = newLen;
        return slice;
    }

    private static long sizeOf(CharSequence text, int from, int to) {
        long bytes = 0;
        for (int i = from; i < to; ) {
            int point = codePointAt(text, i, to);
            bytes += sizeOf(point);
            i += Character.charCount(point);
        }
        return bytes;
    }

    private static int sizeOf(int point) {
        return point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
    }

    /** An unpaired surrogate counts as a question mark. */
    private static int codePointAt(CharSequence text, int i, int to) {
        char c = text.charAt(i);
        if (!Character.isSurrogate(c)) {
            return c;
        }
        char next = i + 1 < to ? text.charAt(i + 1) : 0;
        return Character.isSurrogatePair(c, next) ? Character.toCodePoint(c, next) : '?';
    }

    /** For text of one byte to a char: ASCII and unpaired surrogates. */
    private static void encodeNarrow(CharSequence text, int from, int to, Chunk chunk, long start) {
        for (int i = from; i < to; i++) {
            char c = text.charAt(i);
            chunk.setByte(start + (i - from), (byte) (c < 0x80 ? c : '?'));
        }
    }

    private static void encode(CharSequence text, int from, int to, Chunk chunk, long start, long end) {
        long at = start;
        int i = from;
        while (i < to) {
            int point = codePointAt(text, i, to);
            int size = sizeOf(point);
            if (size > end - at) {
                break;
            }
            int shift = 6 * (size - 1);
            // A lead byte starts with as many ones as the sequence has bytes.
            chunk.setByte(at++, (byte) (size == 1 ? point : (0xFF00 >> size) | (point >> shift)));
            while ((shift -= 6) >= 0) {
                chunk.setByte(at++, (byte) (0x80 | ((point >> shift) & 0x3F)));
            }
            i += Character.charCount(point);
        }
        if (i != to || at != end) {
            throw new ConcurrentModificationException("the text changed while it was being appended");
        }
    }

    static String toString(Slice slice, long from, long to) {
        Panics.checkSlice(from, to, slice.len(), slice.cap);
        if (to - from > AbstractByteSlice.LONGEST_INT_RANGE) {
            throw new IllegalArgumentException((to - from) + " bytes do not fit a String; read a shorter range");
        }
        byte[] bytes = new byte[(int) (to - from)];
        Bulk.copyOut(slice.chunk, Chunk.BYTE, slice.offset + from, bytes, 0, bytes.length);
        return new String(bytes, UTF_8);
    }

    static StringBuilder decode(Slice slice, long from, long to, StringBuilder text) {
        Panics.checkSlice(from, to, slice.len(), slice.cap);
        Chunk chunk = slice.chunk;
        long end = slice.offset + to;
        for (long at = slice.offset + from; at < end; ) {
            byte lead = chunk.getByte(at++);
            if (lead >= 0) {
                text.append((char) lead);
            } else {
                at = decodeRest(lead & 0xFF, chunk, at, end, text);
            }
        }
        return text;
    }

    /** Appends one character, or one replacement for as much as could have begun one. Returns where that ended. */
    private static long decodeRest(int lead, Chunk chunk, long start, long end, StringBuilder text) {
        if (lead < 0xC2 || lead > 0xF4) {
            text.append(REPLACEMENT);
            return start;
        }
        int more = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
        int point = lead & (0x3F >> more);
        // The second byte's range rules out overlong forms, and code points above the last.
        int least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
        int most = lead == 0xF4 ? 0x8F : 0xBF;
        for (long at = start; at < start + more; at++) {
            int next = at < end ? chunk.getByte(at) & 0xFF : 0;
            if (next < least || next > most) {
                text.append(REPLACEMENT);
                return at;
            }
            point = (point << 6) | (next & 0x3F);
            least = 0x80;
            most = 0xBF;
        }
        if (more == 3) {
            // appendCodePoint would make an array.
            text.append(Character.highSurrogate(point)).append(Character.lowSurrogate(point));
        } else {
            text.append(Character.isSurrogate((char) point) ? REPLACEMENT : (char) point);
        }
        return start + more;
    }
}
