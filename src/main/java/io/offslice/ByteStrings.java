package io.offslice;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.offslice.internal.go.Panics;
import io.offslice.internal.memory.ByteArrays;
import io.offslice.internal.text.Utf8;
import java.util.Objects;

/** Java's text to and from a slice of bytes: the checks and the growth around {@link Utf8}. */
final class ByteStrings {
    private ByteStrings() {}

    static <S extends Slice> S append(S slice, CharSequence text, int from, int to) {
        slice.checkOpen();
        Objects.checkFromToIndex(from, to, text.length());
        long at = slice.end;
        long most = Utf8.WIDEST * (to - from);
        if (most <= slice.stop - at) {
            slice.end = at + Utf8.encodeWithin(text, from, to, slice.chunk, at, most);
            return slice;
        }
        // The exact size comes first, so that the capacity is Go's and a refusal has written nothing.
        long bytes = Utf8.sizeOf(text, from, to);
        long newLen = Builtins.makeRoom(slice, bytes);
        try {
            Utf8.encode(text, from, to, slice.chunk, slice.start + slice.length(), bytes);
        } catch (RuntimeException e) {
            // A new block is dirty where the text was to go.
            Builtins.zero(slice, slice.length(), newLen);
            throw e;
        }
        slice.setLength(newLen);
        return slice;
    }

    static String toString(Slice slice, long from, long to) {
        Panics.checkSlice(from, to, slice.len(), slice.capacity());
        if (to - from > Transfer.LONGEST_ARRAY) {
            throw new IllegalArgumentException((to - from) + " bytes do not fit a String; read a shorter range");
        }
        byte[] bytes = new byte[(int) (to - from)];
        ByteArrays.copyOut(slice.chunk, slice.start + from, bytes, 0, bytes.length);
        return new String(bytes, UTF_8);
    }

    static StringBuilder decode(Slice slice, long from, long to, StringBuilder text) {
        Panics.checkSlice(from, to, slice.len(), slice.capacity());
        return Utf8.decode(slice.chunk, slice.start + from, to - from, text);
    }
}
