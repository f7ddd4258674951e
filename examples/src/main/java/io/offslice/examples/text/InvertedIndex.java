package io.offslice.examples.text;

import io.offslice.ByteSlice;
import io.offslice.BytesMap;
import io.offslice.LongSlice;
import io.offslice.SliceScope;
import io.offslice.SliceTable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.WritableByteChannel;
import java.util.List;

/**
 * For each word, the numbers of the lines that have it, in rising order. All of it belongs to a scope.
 *
 * <p>Saved, it is a record for each word: the word's bytes and the list's bytes as two longs, the word padded to whole
 * longs, and the list.
 */
final class InvertedIndex {
    /** Bytes to gather for one write. */
    private static final int BATCH = 64 << 10;

    private final SliceScope scope;
    private final BytesMap rowOfWord;
    private final SliceTable<LongSlice> lines;
    private final LongSlice cursor;

    /** While it is built, the last line in each row. */
    private final LongSlice lastLines;

    InvertedIndex(SliceScope scope) {
        this.scope = scope;
        rowOfWord = BytesMap.make(scope);
        cursor = LongSlice.nil(scope);
        lines = SliceTable.nil(scope, cursor);
        lastLines = LongSlice.nil(scope);
    }

    /** An index to search, whose rows are views of a saved one. No list is copied, or even read. */
    static InvertedIndex load(SliceScope scope, ByteSlice saved) {
        var index = new InvertedIndex(scope);
        for (long at = 0; at < saved.len(); ) {
            long word = at + 2 * Long.BYTES;
            long wordEnd = word + saved.getLong(at);
            long list = wordEnd + padding(wordEnd);
            long listEnd = list + saved.getLong(at + Long.BYTES);
            index.rowOfWord.put(saved, word, wordEnd, index.lines.len());
            index.lines.append(index.cursor.view(saved, list, listEnd));
            at = listEnd;
        }
        return index;
    }

    private static long padding(long bytes) {
        return -bytes & (Long.BYTES - 1);
    }

    long words() {
        return lines.len();
    }

    /** Notes that a line has the word {@code text[from:to]}. Lines count from 1, and must come in order. */
    void add(ByteSlice text, long from, long to, long line) {
        long row = rowOfWord.putIfAbsent(text, from, to, lines.len());
        if (row == lines.len()) {
            lines.extend(1);
            lastLines.append(0);
        }
        if (lastLines.get(row) != line) {
            lastLines.set(row, line);
            LongSlice.appendTo(lines, row, line);
        }
    }

    void save(WritableByteChannel channel) {
        ByteSlice batch = ByteSlice.nil(scope);
        ByteSlice list = ByteSlice.nil(scope);
        rowOfWord.forEach((word, row) -> {
            list.view(lines.view(row, cursor), 0, cursor.len());
            batch.appendLong(word.len()).appendLong(list.len());
            batch.appendAll(word).extend(padding(word.len())).appendAll(list);
            if (batch.len() >= BATCH) {
                flush(batch, channel);
            }
        });
        flush(batch, channel);
    }

    private static void flush(ByteSlice batch, WritableByteChannel channel) {
        try {
            for (long written = 0; written < batch.len(); ) {
                written += batch.writeTo(channel, written, batch.len());
            }
            batch.clear();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot save its index: " + e.getMessage(), e);
        }
    }

    /** The lines that have all of one or more words. */
    LongSlice linesWithAll(List<String> words) {
        LongSlice found = linesWith(words.getFirst()).copy(scope);
        for (String word : words.subList(1, words.size())) {
            LongSlice others = linesWith(word);
            found.deleteFunc(line -> others.binarySearch(line) < 0);
        }
        return found;
    }

    private LongSlice linesWith(String word) {
        long row = rowOfWord.get(word, -1);
        return row < 0 ? cursor.release() : lines.view(row, cursor);
    }
}
