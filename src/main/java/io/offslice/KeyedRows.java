package io.offslice;

import io.offslice.internal.element.Field;
import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;

/**
 * The rows of a {@link StructHeap} and the field that orders them, as {@link StructSift} uses them. Nothing is checked.
 *
 * <p>Rows move a word at a time. The last word of a row may overlap the one before, and a row of under 8 bytes is one
 * short word.
 */
final class KeyedRows {
    private final StructSlice rows;
    private final Field field;

    /** The words of the row that is being sifted. */
    private final long[] lifted;

    KeyedRows(StructSlice rows, Field field) {
        this.rows = rows;
        this.field = field;
        lifted = new long[Math.toIntExact(Math.ceilDiv(field.elementSize(), Long.BYTES))];
    }

    long key(long index) {
        return field.rank(rows.chunk, rows.start, index);
    }

    void lift(long index) {
        long row = rows.offsetOf(index);
        for (int word = 0; word != lifted.length; word++) {
            lifted[word] = read(row, word);
        }
    }

    void copy(long from, long to) {
        long source = rows.offsetOf(from);
        long target = rows.offsetOf(to);
        // The test is != so that the JIT does not unroll a loop of a few turns.
        for (int word = 0; word != lifted.length; word++) {
            write(target, word, read(source, word));
        }
    }

    void settle(long index) {
        long row = rows.offsetOf(index);
        for (int word = 0; word != lifted.length; word++) {
            write(row, word, lifted[word]);
        }
    }

    private long read(long row, int word) {
        Chunk chunk = rows.chunk;
        long last = field.elementSize() - Long.BYTES;
        return last >= 0
                ? chunk.getLong(row + Math.min((long) word * Long.BYTES, last))
                : ByteWords.atLeast(chunk, row, field.elementSize());
    }

    private void write(long row, int word, long value) {
        Chunk chunk = rows.chunk;
        long last = field.elementSize() - Long.BYTES;
        if (last >= 0) {
            chunk.setLong(row + Math.min((long) word * Long.BYTES, last), value);
        } else {
            ByteWords.put(chunk, row, value, (int) field.elementSize());
        }
    }
}
