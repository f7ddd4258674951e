package io.offslice.internal.text;

import static io.offslice.internal.memory.ByteWords.HIGH_BITS;

import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.IntAccess;
import java.util.ConcurrentModificationException;

/** UTF-8 in a chunk, with {@link String}'s results. The JDK's coders need heap buffers and state of their own. */
public final class Utf8 {
    private static final char REPLACEMENT = '\uFFFD';

    /** The most bytes that one char takes. */
    public static final long WIDEST = 3;

    /** Chars. So many of ASCII are stored at once, as an int. */
    private static final int GROUP = Integer.BYTES;

    private Utf8() {}

    /** Fills exactly {@link #sizeOf(CharSequence, int, int)} bytes, or throws if the text has changed since. */
    public static void encode(CharSequence text, int from, int to, Chunk chunk, long offset, long bytes) {
        if (encodeWithin(text, from, to, chunk, offset, bytes) != bytes) {
            throw changed();
        }
    }

    /** Returns how many bytes it wrote. It throws if they would be more than {@code most}, which is at least one a char. */
    public static long encodeWithin(CharSequence text, int from, int to, Chunk chunk, long offset, long most) {
        int ascii = copyAscii(text, from, to - from, chunk, offset);
        return ascii == to - from
                ? ascii
                : encodeAny(text, from + ascii, to, chunk, offset + ascii, offset + most) - offset;
    }

    /** How many bytes a range of text takes. */
    public static long sizeOf(CharSequence text, int from, int to) {
        int i = from;
        while (i <= to - GROUP && asciiGroup(text, i) >= 0) {
            i += GROUP;
        }
        long bytes = (long) i - from;
        while (i < to) {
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

    /** Copies groups of ASCII from the front of {@code n} chars, the last overlapping, and returns how many chars. */
    private static int copyAscii(CharSequence text, int from, int n, Chunk chunk, long offset) {
        int done = 0;
        while (n >= GROUP && done != n) {
            int at = Math.min(done, n - GROUP);
            int group = asciiGroup(text, from + at);
            if (group < 0) {
                break;
            }
            IntAccess.set(chunk, offset + at, group, true);
            done = at + GROUP;
        }
        return done;
    }

    /** A group of chars as bytes, or -1 unless they are all ASCII. */
    private static int asciiGroup(CharSequence text, int i) {
        int a = text.charAt(i);
        int b = text.charAt(i + 1);
        int c = text.charAt(i + 2);
        int d = text.charAt(i + 3);
        return (a | b | c | d) < 0x80 ? a | b << 8 | c << 16 | d << 24 : -1;
    }

    /** Returns the offset after the last byte. */
    private static long encodeAny(CharSequence text, int from, int to, Chunk chunk, long start, long end) {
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
        if (i != to) {
            throw changed();
        }
        return at;
    }

    private static ConcurrentModificationException changed() {
        return new ConcurrentModificationException("the text changed while it was being appended");
    }

    public static StringBuilder decode(Chunk chunk, long offset, long length, StringBuilder text) {
        long end = offset + length;
        for (long at = offset; at < end; ) {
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

    public static boolean isValid(Chunk chunk, long offset, long length) {
        long at = 0;
        while (at < length) {
            long word = ByteWords.atLeast(chunk, offset + at, length - at);
            if ((word & HIGH_BITS) == 0) {
                at += Long.BYTES;
            } else if ((byte) word >= 0) {
                at += ByteWords.firstByte(word & HIGH_BITS);
            } else {
                int size = validSize(Integer.reverseBytes((int) word));
                if (size == 0 || size > length - at) {
                    return false;
                }
                at += size;
            }
        }
        return true;
    }

    /** The size of the character beyond ASCII that four big-endian bytes start with, or 0. They sort as code points do. */
    private static int validSize(int bytes) {
        if ((bytes & 0xE0C00000) == 0xC0800000) {
            return bytes >= 0xC2800000 ? 2 : 0;
        }
        if ((bytes & 0xF0C0C000) == 0xE0808000) {
            boolean surrogate = (bytes & 0xFFE00000) == 0xEDA00000;
            return bytes >= 0xE0A08000 && !surrogate ? 3 : 0;
        }
        return (bytes & 0xF8C0C0C0) == 0xF0808080 && bytes >= 0xF0908080 && bytes <= 0xF48FBFBF ? 4 : 0;
    }
}
