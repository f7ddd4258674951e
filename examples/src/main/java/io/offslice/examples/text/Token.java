package io.offslice.examples.text;

import io.offslice.ByteSlice;

/** A way to cut UTF-8 text into pieces. Bytes that are not UTF-8 separate nothing. */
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

    /** A run of anything but Unicode's white space, as in Go's {@code bytes.Fields}. */
    WORD {
        @Override
        long first(ByteSlice text) {
            return next(text, 0);
        }

        @Override
        long end(ByteSlice text, long start) {
            long at = start;
            while (at < text.len() && spaceAt(text, at) == 0) {
                at++;
            }
            return at;
        }

        @Override
        long next(ByteSlice text, long end) {
            long at = end;
            for (int space; at < text.len() && (space = spaceAt(text, at)) > 0; ) {
                at += space;
            }
            return at;
        }
    };

    /** Where the first token starts. A start that is not inside the text means that there are no more. */
    abstract long first(ByteSlice text);

    /** Where the token that starts at {@code start} ends. */
    abstract long end(ByteSlice text, long start);

    /** Where the token starts that follows the one ending at {@code end}. */
    abstract long next(ByteSlice text, long end);

    static boolean isAsciiSpace(byte value) {
        return value == ' ' || (value >= '\t' && value <= '\r');
    }

    /** The bytes of the white space character that starts at an index, or 0 if none does. */
    private static int spaceAt(ByteSlice text, long at) {
        byte lead = text.get(at);
        if (lead >= 0) {
            return isAsciiSpace(lead) ? 1 : 0;
        }
        if (lead == (byte) 0xC2) {
            int codePoint = 0x80 | payload(text, at + 1);
            return codePoint == 0x85 || codePoint == 0xA0 ? 2 : 0;
        }
        if ((lead & 0xF0) == 0xE0) {
            int codePoint = (lead & 0x0F) << 12 | payload(text, at + 1) << 6 | payload(text, at + 2);
            return codePoint >= 0x800 && Character.isSpaceChar(codePoint) ? 3 : 0;
        }
        return 0;
    }

    /** The six bits that a continuation byte carries, or -1, which spoils the code point, if there is none there. */
    private static int payload(ByteSlice text, long at) {
        return at < text.len() && (text.get(at) & 0xC0) == 0x80 ? text.get(at) & 0x3F : -1;
    }
}
