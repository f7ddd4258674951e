package io.offslice.examples.text;

import io.offslice.ByteSlice;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import java.util.Objects;

/** Finds the lines or the words of a text by number, and hands them out as views of the text: nothing is copied. */
final class TokenIndex implements AutoCloseable {
    /**
     * Tokens per recorded start. A look-up walks past fewer than this many, and in return the index is an eighth of the
     * text's size at most, even if every byte ends a line.
     */
    private static final int STRIDE = 64;

    private final Token token;
    private final ByteSlice text;
    private final LongSlice starts;
    private final ByteSlice longest;
    private long count;

    TokenIndex(SliceArena arena, ByteSlice text, Token token) {
        this.token = token;
        this.text = text.alias();
        starts = LongSlice.nil(arena);
        longest = ByteSlice.nil(arena);

        for (long start = token.first(text); start < text.len(); count++) {
            long end = token.end(text, start);
            if (count % STRIDE == 0) {
                starts.append(start);
            }
            if (end - start > longest.len()) {
                longest.assign(text, start, end);
            }
            start = token.next(text, end);
        }
    }

    long count() {
        return count;
    }

    /** Points {@code view} at token number {@code n}, counting from 0. */
    ByteSlice get(long n, ByteSlice view) {
        long start = starts.get(Objects.checkIndex(n, count) / STRIDE);
        for (long skipped = 0; skipped < n % STRIDE; skipped++) {
            start = token.next(text, token.end(text, start));
        }
        return view.assign(text, start, token.end(text, start));
    }

    /** Points {@code view} at the first of the tokens with the most bytes. */
    ByteSlice longest(ByteSlice view) {
        return view.assign(longest);
    }

    @Override
    public void close() {
        longest.close();
        starts.close();
        text.close();
    }
}
