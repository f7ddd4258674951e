package io.offslice.examples.text;

import io.offslice.ByteSlice;

/**
 * A way to cut text into pieces. Every separator is ASCII, and no byte of a longer UTF-8 character is, so neither way
 * has to decode.
 */
enum Token {
    /** Ends at LF, CRLF, CR or the end of the text. It may be empty. */
    LINE {
        @Override
        long first(ByteSlice text) {
            return 0;
        }

        @Override
        long end(ByteSlice text, long start) {
            long at = start;
            while (at < text.len() && text.get(at) != '\n' && text.get(at) != '\r') {
                at++;
            }
            return at;
        }

        @Override
        long next(ByteSlice text, long end) {
            boolean crlf = end + 1 < text.len() && text.get(end) == '\r' && text.get(end + 1) == '\n';
            return end + (crlf ? 2 : 1);
        }
    },

    /** A run of anything but ASCII white space. */
    WORD {
        @Override
        long first(ByteSlice text) {
            return next(text, 0);
        }

        @Override
        long end(ByteSlice text, long start) {
            return skip(text, start, false);
        }

        @Override
        long next(ByteSlice text, long end) {
            return skip(text, end, true);
        }
    };

    /** Where the first token starts. A start that is not inside the text means that there are no more. */
    abstract long first(ByteSlice text);

    /** Where the token that starts at {@code start} ends. */
    abstract long end(ByteSlice text, long start);

    /** Where the token starts that follows the one ending at {@code end}. */
    abstract long next(ByteSlice text, long end);

    private static long skip(ByteSlice text, long from, boolean spaces) {
        long at = from;
        while (at < text.len() && isSpace(text.get(at)) == spaces) {
            at++;
        }
        return at;
    }

    private static boolean isSpace(byte b) {
        return b == ' ' || (b >= '\t' && b <= '\r');
    }
}
