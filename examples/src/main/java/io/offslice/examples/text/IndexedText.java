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
        do {
            if (bytes.len() == bytes.cap()) {
                growths.append(bytes.len()).append(bytes.grow(512).cap());
            }
        } while (read(channel) >= 0);
    }

    private int read(ReadableByteChannel channel) throws IOException {
        long len = bytes.len();
        bytes.reslice(0, Math.min(bytes.cap(), len + (1 << 24)));
        int count = channel.read(bytes.asSegment().asSlice(len).asByteBuffer());
        bytes.reslice(0, len + Math.max(count, 0));
        return count;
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
