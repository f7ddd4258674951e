package io.offslice.internal.map;

import static io.offslice.internal.map.Hasher.PAIR;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import io.offslice.internal.memory.Chunk;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * Keys on the Java heap: a {@code byte[]}, or a {@code CharSequence} that stands for its UTF-8. They are turned into
 * pairs of words on the fly. A buffer would have to be allocated, which may fail, or shared among readers.
 */
final class HeapKeys {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, LITTLE_ENDIAN);

    /** What is done with each pair. */
    private enum Step {
        HASH,
        COMPARE,
        WRITE;

        long take(long state, long low, long high, Chunk chunk, long at) {
            if (this == HASH) {
                return Hasher.add(state, low, high);
            }
            if (this == COMPARE) {
                return state | BytesEntries.difference(chunk, at, low, high);
            }
            chunk.setLong(at, low);
            chunk.setLong(at + Long.BYTES, high);
            return state;
        }
    }

    private HeapKeys() {}

    static long lenOf(Object key) {
        if (key instanceof byte[] bytes) {
            return bytes.length;
        }
        CharSequence text = (CharSequence) key;
        long len = 0;
        for (int i = 0, end = text.length(); i < end; ) {
            int point = codePointAt(text, i, end);
            len += sizeOf(point);
            i += Character.charCount(point);
        }
        return len;
    }

    static long hash(Object key, long len, long seed) {
        return walk(key, len, Step.HASH, seed, Chunk.NONE, 0);
    }

    static boolean equal(Object key, long len, Chunk chunk, long at) {
        return walk(key, len, Step.COMPARE, 0, chunk, at) == 0;
    }

    static void write(Object key, long len, Chunk chunk, long at) {
        walk(key, len, Step.WRITE, 0, chunk, at);
    }

    private static long walk(Object key, long len, Step step, long state, Chunk chunk, long at) {
        return key instanceof byte[] bytes
                ? walkBytes(bytes, step, state, chunk, at)
                : walkText((CharSequence) key, len, step, state, chunk, at);
    }

    private static long walkBytes(byte[] bytes, Step step, long first, Chunk chunk, long at) {
        long state = first;
        for (long done = 0; done < bytes.length; done += PAIR) {
            state = step.take(state, word(bytes, done), word(bytes, done + Long.BYTES), chunk, at + done);
        }
        return state;
    }

    private static long word(byte[] bytes, long at) {
        if (at <= bytes.length - Long.BYTES) {
            return (long) WORDS.get(bytes, (int) at);
        }
        long word = 0;
        for (int i = bytes.length - 1; i >= at; i--) {
            word = word << Byte.SIZE | Byte.toUnsignedLong(bytes[i]);
        }
        return word;
    }

    /** Takes exactly {@code len} bytes, even of a text that has changed since it was measured. */
    private static long walkText(CharSequence text, long len, Step step, long first, Chunk chunk, long at) {
        long state = first;
        long low = 0;
        long high = 0;
        int encoded = 0;
        int i = 0;
        int end = text.length();
        for (long done = 0; done < len; done++, encoded >>>= Byte.SIZE) {
            // Only the first byte of a character can be zero.
            if (encoded == 0 && i < end) {
                int point = codePointAt(text, i, end);
                encoded = encode(point);
                i += Character.charCount(point);
            }
            long shifted = (encoded & 0xFFL) << (done * Byte.SIZE);
            if ((done & Long.BYTES) == 0) {
                low |= shifted;
            } else {
                high |= shifted;
            }
            if ((done + 1) % PAIR == 0 || done + 1 == len) {
                state = step.take(state, low, high, chunk, at + (done & -PAIR));
                low = 0;
                high = 0;
            }
        }
        return state;
    }

    /** The bytes of a code point, the first lowest. */
    private static int encode(int point) {
        int size = sizeOf(point);
        int rest = point;
        int encoded = 0;
        for (int i = 1; i < size; i++, rest >>= 6) {
            encoded = (encoded | 0x80 | (rest & 0x3F)) << Byte.SIZE;
        }
        // A lead byte starts with as many ones as the sequence has bytes.
        return size == 1 ? point : encoded | ((0xFF00 >> size) & 0xFF) | rest;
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
}
