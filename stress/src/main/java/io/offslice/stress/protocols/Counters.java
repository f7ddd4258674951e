package io.offslice.stress.protocols;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.ByteOrder.BIG_ENDIAN;

import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.StructField;
import io.offslice.StructSlice;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;

/** Four counters that start at 0, one for each way of reaching the atomic operations. The two fields are big-endian. */
final class Counters implements AutoCloseable {
    private static final SliceArena ARENA = SliceArena.ofShared();

    private static final MemoryLayout ROW = MemoryLayout.structLayout(
            JAVA_LONG.withName("longElement"),
            JAVA_LONG.withOrder(BIG_ENDIAN).withName("longField"),
            JAVA_INT.withName("intElement"),
            JAVA_INT.withOrder(BIG_ENDIAN).withName("intField"));
    private static final StructField.OfLong LONG_FIELD = StructField.ofLong(ROW, "longField");
    private static final StructField.OfInt INT_FIELD = StructField.ofInt(ROW, "intField");

    /** Where the elements are, in a view of the row as longs and in one as ints. */
    private static final long LONG_INDEX = 0;

    private static final long INT_INDEX = 4;

    private final StructSlice row;
    private final LongSlice longs;
    private final IntSlice ints;

    /** Plain data, for the counters to publish. */
    private int payload;

    private Counters(StructSlice row) {
        this.row = row;
        longs = LongSlice.nil(ARENA).view(row, 0, 1);
        ints = IntSlice.nil(ARENA).view(row, 0, 1);
    }

    static Counters inArena() {
        return new Counters(StructSlice.make(ARENA, ROW, 1));
    }

    static Counters wrapped() {
        return new Counters(StructSlice.wrap(ARENA, ROW, Arena.ofAuto().allocate(ROW)));
    }

    /** Adds 1 to each counter, and returns the sum of their old values. */
    long add() {
        return longs.getAndAdd(LONG_INDEX, 1)
                + ints.getAndAdd(INT_INDEX, 1)
                + LONG_FIELD.getAndAdd(row, 0, 1)
                + INT_FIELD.getAndAdd(row, 0, 1);
    }

    /** Tries to change each counter from 0 to 1, and returns how many it changed. */
    long claim() {
        return (longs.compareAndSet(LONG_INDEX, 0, 1) ? 1L : 0)
                + (ints.compareAndSet(INT_INDEX, 0, 1) ? 1 : 0)
                + (LONG_FIELD.compareAndSet(row, 0, 0, 1) ? 1 : 0)
                + (INT_FIELD.compareAndSet(row, 0, 0, 1) ? 1 : 0);
    }

    /** Sets each counter to 1, and before each raises the payload by 1. */
    void publish() {
        payload = 1;
        longs.setRelease(LONG_INDEX, 1);
        payload = 2;
        ints.setRelease(INT_INDEX, 1);
        payload = 3;
        LONG_FIELD.setRelease(row, 0, 1);
        payload = 4;
        INT_FIELD.setRelease(row, 0, 1);
    }

    /** Whether the payload is at least as new as the counters say that it is. */
    boolean seesPayload() {
        // Without acquiring loads, the JIT could use this reading for the last one too.
        int before = payload;
        long published = sum();
        return payload >= Math.max(before, published);
    }

    long sum() {
        return longs.getAcquire(LONG_INDEX)
                + ints.getAcquire(INT_INDEX)
                + LONG_FIELD.getAcquire(row, 0)
                + INT_FIELD.getAcquire(row, 0);
    }

    @Override
    public void close() {
        ints.close();
        longs.close();
        row.close();
    }
}
