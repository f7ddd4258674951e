package io.offslice.internal.map;

import static io.offslice.internal.map.Hasher.PAIR;

import io.offslice.internal.memory.Chunk;
import io.offslice.internal.text.Utf8;

/**
 * Keys on the Java heap: a {@code byte[]}, or a {@code CharSequence} that stands for its UTF-8. They are turned into
 * pairs of words on the fly. A buffer would have to be allocated, which may fail, or shared among readers.
 */
final class HeapKeys {
    /** What is done with each pair. */
    enum Step {
        HASH,
        COMPARE,
        WRITE;

        long take(long state, long low, long high, Chunk chunk, long at) {
            if (this == HASH) {
                return Hasher.add(state, low, high);
            }
            if (this == COMPARE) {
                return state | BytesEntries.difference(chunk.segment(), at, low, high);
            }
            BytesEntries.setPair(chunk, at, low, high);
            return state;
        }
    }

    private HeapKeys() {}

    static long lenOf(Object key) {
        return key instanceof CharSequence text ? Utf8.sizeOf(text, 0, text.length()) : ((byte[]) key).length;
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
            long low = BytesEntries.word(bytes, done, bytes.length - done);
            long high = BytesEntries.word(bytes, done + Long.BYTES, bytes.length - done - Long.BYTES);
            state = step.take(state, low, high, chunk, at + done);
        }
        return state;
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
                encoded = encodedAt(text, i, end);
                i += encoded >>> 24 == 0 ? 1 : 2;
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

    /** The UTF-8 of the character at an index, the first byte lowest. An unpaired surrogate is a question mark. */
    private static int encodedAt(CharSequence text, int i, int end) {
        char c = text.charAt(i);
        if (c < 0x80) {
            return c;
        }
        if (!Character.isSurrogate(c)) {
            return Integer.reverseBytes(
                    c < 0x800
                            ? (0xC080 | Integer.expand(c, 0x1F3F)) << 16
                            : (0xE08080 | Integer.expand(c, 0x0F3F3F)) << 8);
        }
        char next = i + 1 < end ? text.charAt(i + 1) : 0;
        return Character.isSurrogatePair(c, next)
                ? Integer.reverseBytes(0xF0808080 | Integer.expand(Character.toCodePoint(c, next), 0x073F3F3F))
                : '?';
    }
}
