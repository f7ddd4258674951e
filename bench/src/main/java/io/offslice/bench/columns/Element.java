package io.offslice.bench.columns;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import io.offslice.ByteSlice;
import io.offslice.DoubleSlice;
import io.offslice.FloatSlice;
import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.ShortSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** An element type, which takes a {@code long}'s leading bits, and so keeps its order. */
enum Element {
    BYTE,
    SHORT,
    INT,
    LONG,
    FLOAT,
    DOUBLE;

    Slice slice(SliceArena arena, long[] values) {
        Slice slice = switch (this) {
            case BYTE -> ByteSlice.make(arena, values.length);
            case SHORT -> ShortSlice.make(arena, values.length);
            case INT -> IntSlice.make(arena, values.length);
            case LONG -> LongSlice.make(arena, values.length);
            case FLOAT -> FloatSlice.make(arena, values.length);
            case DOUBLE -> DoubleSlice.make(arena, values.length);
        };
        write(values, slice.asSegment());
        return slice;
    }

    /** A segment over a new array, which is its {@code heapBase}. */
    MemorySegment array(long[] values) {
        MemorySegment array = switch (this) {
            case BYTE -> MemorySegment.ofArray(new byte[values.length]);
            case SHORT -> MemorySegment.ofArray(new short[values.length]);
            case INT -> MemorySegment.ofArray(new int[values.length]);
            case LONG -> MemorySegment.ofArray(new long[values.length]);
            case FLOAT -> MemorySegment.ofArray(new float[values.length]);
            case DOUBLE -> MemorySegment.ofArray(new double[values.length]);
        };
        write(values, array);
        return array;
    }

    /** Sorts a range of a slice of this type. */
    void sort(Slice slice, int from, int to) {
        switch (this) {
            case BYTE -> ((ByteSlice) slice).sort(from, to);
            case SHORT -> ((ShortSlice) slice).sort(from, to);
            case INT -> ((IntSlice) slice).sort(from, to);
            case LONG -> ((LongSlice) slice).sort(from, to);
            case FLOAT -> ((FloatSlice) slice).sort(from, to);
            case DOUBLE -> ((DoubleSlice) slice).sort(from, to);
        }
    }

    /** Sorts a range of an array of this type. */
    void sortArray(Object array, int from, int to) {
        switch (this) {
            case BYTE -> Arrays.sort((byte[]) array, from, to);
            case SHORT -> Arrays.sort((short[]) array, from, to);
            case INT -> Arrays.sort((int[]) array, from, to);
            case LONG -> Arrays.sort((long[]) array, from, to);
            case FLOAT -> Arrays.sort((float[]) array, from, to);
            case DOUBLE -> Arrays.sort((double[]) array, from, to);
        }
    }

    private void write(long[] values, MemorySegment memory) {
        for (int i = 0; i < values.length; i++) {
            long value = values[i];
            switch (this) {
                case BYTE -> memory.setAtIndex(JAVA_BYTE, i, (byte) ((value >> 56) ^ bias(memory)));
                case SHORT -> memory.setAtIndex(JAVA_SHORT, i, (short) (value >> 48));
                case INT -> memory.setAtIndex(JAVA_INT, i, (int) (value >> 32));
                case LONG -> memory.setAtIndex(JAVA_LONG, i, value);
                case FLOAT -> memory.setAtIndex(JAVA_FLOAT, i, (float) value);
                case DOUBLE -> memory.setAtIndex(JAVA_DOUBLE, i, (double) value);
            }
        }
    }

    /** A digest of an element that is the same for a slice and an array. */
    long read(MemorySegment memory, long index) {
        return switch (this) {
            case BYTE -> (memory.getAtIndex(JAVA_BYTE, index) ^ bias(memory)) & 0xFF;
            case SHORT -> memory.getAtIndex(JAVA_SHORT, index);
            case INT, FLOAT -> memory.getAtIndex(JAVA_INT, index);
            case LONG, DOUBLE -> memory.getAtIndex(JAVA_LONG, index);
        };
    }

    /** Slices order bytes unsigned and arrays signed, so the same order takes another top bit. */
    private static int bias(MemorySegment memory) {
        return memory.isNative() ? 0x80 : 0;
    }
}
