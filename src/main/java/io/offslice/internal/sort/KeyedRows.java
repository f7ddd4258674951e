package io.offslice.internal.sort;

import io.offslice.internal.element.Field;
import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;

/**
 * What {@link StructSift} does to a row, where {@link DoubleSift} has methods of the same names. Nothing is checked.
 *
 * <p>Rows move a word at a time. The last word of a row may overlap the one before, and a row of under 8 bytes is one
 * short word.
 */
abstract class KeyedRows {
    private final Field field;

    /** The words of the row that is being sifted. */
    private final long[] lifted;

    KeyedRows(Field field) {
        this.field = field;
        lifted = new long[Math.toIntExact(Math.ceilDiv(field.elementSize(), Long.BYTES))];
    }

    final long key(Chunk chunk, long start, long index) {
        return field.rank(chunk, start, index);
    }

    final long lift(Chunk chunk, long start, long index) {
        long row = start + index * field.elementSize();
        for (int word = 0; word < lifted.length; word++) {
            lifted[word] = read(chunk, row, word);
        }
        return key(chunk, start, index);
    }

    final void shift(Chunk chunk, long start, long from, long to, long unusedKey) {
        long source = start + from * field.elementSize();
        long target = start + to * field.elementSize();
        for (int word = 0; word < lifted.length; word++) {
            write(chunk, target, word, read(chunk, source, word));
        }
    }

    final void settle(Chunk chunk, long start, long index, long unusedKey) {
        long row = start + index * field.elementSize();
        for (int word = 0; word < lifted.length; word++) {
            write(chunk, row, word, lifted[word]);
        }
    }

    private long read(Chunk chunk, long row, int word) {
        long last = field.elementSize() - Long.BYTES;
        return last >= 0
                ? chunk.getLong(row + Math.min((long) word * Long.BYTES, last))
                : ByteWords.atLeast(chunk, row, field.elementSize());
    }

    private void write(Chunk chunk, long row, int word, long value) {
        long last = field.elementSize() - Long.BYTES;
        if (last >= 0) {
            chunk.setLong(row + Math.min((long) word * Long.BYTES, last), value);
        } else {
            ByteWords.put(chunk, row, value, (int) field.elementSize());
        }
    }
}
