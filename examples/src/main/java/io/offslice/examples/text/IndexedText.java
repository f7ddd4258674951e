package io.offslice.examples.text;

import io.offslice.ByteSlice;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import java.io.IOException;
import java.nio.channels.ReadableByteChannel;

/** A text held in native memory, with an index of its lines and one of its words. */
final class IndexedText implements AutoCloseable {
    final ByteSlice bytes;

    /** Two entries for each growth of {@link #bytes}: the length that it had, and the capacity that it got. */
    final LongSlice growths;

    final TokenIndex lines;
    final TokenIndex words;

    /** If this throws, what it has made stays in the arena until that closes. */
    IndexedText(SliceArena arena, ReadableByteChannel channel) throws IOException {
        bytes = ByteSlice.nil(arena);
        growths = LongSlice.nil(arena);
        readAll(channel);

        if (startsWith(0xFF, 0xFE) || startsWith(0xFE, 0xFF)) {
            throw new IOException("the text is UTF-16; save it as UTF-8");
        }
        long byteOrderMark = startsWith(0xEF, 0xBB, 0xBF) ? 3 : 0;
        try (ByteSlice body = bytes.slice(byteOrderMark)) {
            lines = new TokenIndex(arena, body, Token.LINE);
            words = new TokenIndex(arena, body, Token.WORD);
        }
    }

    /** Never asks for the size, so that the slice has to grow as it would for a pipe or a socket. */
    private void readAll(ReadableByteChannel channel) throws IOException {
        long count;
        do {
            long len = bytes.len();
            long cap = bytes.cap();
            count = bytes.readFrom(channel);
            if (bytes.cap() != cap) {
                growths.append(len).append(bytes.cap());
            }
        } while (count >= 0);
    }

    private boolean startsWith(int... prefix) {
        for (int i = 0; i < prefix.length; i++) {
            if (i == bytes.len() || bytes.get(i) != (byte) prefix[i]) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void close() {
        words.close();
        lines.close();
        growths.close();
        bytes.close();
    }
}
