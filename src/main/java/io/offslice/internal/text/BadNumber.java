package io.offslice.internal.text;

import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;
import java.util.HexFormat;

/** Why text is not a number. The first two are in Go's words. */
enum BadNumber {
    SYNTAX("invalid syntax"),
    RANGE("value out of range"),
    INEXACT("more decimal places than the scale");

    /** Bytes. Room for any long or double in its usual form, and short enough for a line of a log. */
    private static final int MOST_QUOTED = 40;

    private final String reason;

    BadNumber(String reason) {
        this.reason = reason;
    }

    /** The reason for a magnitude that is an error, or too large. */
    static BadNumber of(long magnitude) {
        return magnitude == Digits.INVALID ? SYNTAX : RANGE;
    }

    /** Quotes the text in printable ASCII, since it may have come from anyone. */
    NumberFormatException in(Chunk chunk, long offset, long length) {
        StringBuilder text = new StringBuilder("parsing \"");
        for (int i = 0; i < Math.min(length, MOST_QUOTED); i++) {
            int next = ByteWords.get(chunk, offset + i);
            if (next < ' ' || next > '~') {
                text.append("\\x").append(HexFormat.of().toHexDigits((byte) next));
            } else {
                text.append(next == '"' || next == '\\' ? "\\" : "").append((char) next);
            }
        }
        text.append(length > MOST_QUOTED ? "\"... (" + length + " bytes): " : "\": ");
        return new NumberFormatException(text.append(reason).toString());
    }
}
