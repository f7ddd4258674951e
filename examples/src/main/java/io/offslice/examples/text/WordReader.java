package io.offslice.examples.text;

import io.offslice.ByteSlice;
import io.offslice.SliceScope;
import java.io.IOException;
import java.nio.channels.ReadableByteChannel;

/** Streams a text's words into an index, with the lines and words of {@link Token}. It holds one read and one word. */
final class WordReader {
    /** Bytes to ask for in a read. */
    private static final int READ = 64 << 10;

    private final InvertedIndex index;
    private final ByteSlice buffer;
    private final ByteSlice whole;
    private long lineEnds;

    /** The last byte of white space, or 0 after a word. A CR and its LF may come in different reads. */
    private byte previous = '\n';

    WordReader(SliceScope scope, InvertedIndex index) {
        this.index = index;
        buffer = ByteSlice.nil(scope);
        whole = ByteSlice.nil(scope);
    }

    /** Reads to the end, and returns the number of lines. */
    long readAll(ReadableByteChannel channel) throws IOException {
        boolean more = true;
        while (more && buffer.len() < FileCommand.MARK.length) {
            more = buffer.grow(READ).readFrom(channel) >= 0;
        }
        buffer.delete(0, FileCommand.textStart(buffer));
        for (long unseen = 0; more; more = buffer.grow(READ).readFrom(channel) >= 0) {
            consume(afterLastSpace(unseen));
            unseen = buffer.len();
        }
        consume(buffer.len());
        return previous == '\n' || previous == '\r' ? lineEnds : lineEnds + 1;
    }

    /** A place that cuts no word and no character, or 0 if the bytes from an index on have none. */
    private long afterLastSpace(long from) {
        for (long at = buffer.len() - 1; at >= from; at--) {
            if (Token.isAsciiSpace(buffer.get(at))) {
                return at + 1;
            }
        }
        return 0;
    }

    private void consume(long end) {
        whole.view(buffer, 0, end);
        for (long at = 0; at < end; ) {
            for (long word = Token.WORD.next(whole, at); at < word; at++) {
                byte space = whole.get(at);
                if (space == '\r' || (space == '\n' && previous != '\r')) {
                    lineEnds++;
                }
                previous = space;
            }
            if (at < end) {
                long wordEnd = Token.WORD.end(whole, at);
                index.add(whole, at, wordEnd, lineEnds + 1);
                previous = 0;
                at = wordEnd;
            }
        }
        whole.release();
        buffer.delete(0, end);
    }
}
