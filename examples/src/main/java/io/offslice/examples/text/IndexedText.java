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

        try (ByteSlice body = bytes.slice(FileCommand.textStart(bytes))) {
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

    @Override
    public void close() {
        words.close();
        lines.close();
        growths.close();
        bytes.close();
    }
}
