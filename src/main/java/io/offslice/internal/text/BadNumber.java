package io.offslice.internal.text;

import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.OutOfLine;

/** The exceptions for text that is not a number. The reasons of the first two are in Go's words. */
record BadNumber(String reason) implements OutOfLine.Failure<Chunk> {
    /** Bytes. Enough for any long or double in its usual form, and short enough for a line of a log. */
    private static final int MOST_QUOTED = 40;

    static RuntimeException syntax(Chunk chunk, long offset, long length) {
        return OutOfLine.build(new BadNumber("invalid syntax"), chunk, offset, length);
    }

    static RuntimeException range(Chunk chunk, long offset, long length) {
        return OutOfLine.build(new BadNumber("value out of range"), chunk, offset, length);
    }

    static RuntimeException inexact(Chunk chunk, long offset, long length) {
        return OutOfLine.build(new BadNumber("more decimal places than the scale"), chunk, offset, length);
    }

    /** Quotes the text in printable ASCII, since it may have come from anyone. */
    @Override
    public RuntimeException of(Chunk chunk, long offset, long length) {
        StringBuilder text = new StringBuilder("parsing \"");
        for (int i = 0; i < Math.min(length, MOST_QUOTED); i++) {
            int next = ByteWords.get(chunk, offset + i);
            if (next < ' ' || next > '~') {
                text.append(next < 0x10 ? "\\x0" : "\\x").append(Integer.toHexString(next));
            } else {
                text.append(next == '"' || next == '\\' ? "\\" : "").append((char) next);
            }
        }
        text.append('"');
        if (length > MOST_QUOTED) {
            text.append("... (").append(length).append(" bytes)");
        }
        return new NumberFormatException(text.append(": ").append(reason).toString());
    }
}
