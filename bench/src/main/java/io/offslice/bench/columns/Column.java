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
import java.util.function.Function;

/** Unsorted elements in a slice or an array, which can be sorted and restored again and again. */
record Column(Element type, MemorySegment memory, MemorySegment input, RangeSort sorter) {
    /** An element type. It takes the leading bits of a {@code long}, and so keeps its order. */
    enum Element {
        BYTE,
        SHORT,
        INT,
        LONG,
        FLOAT,
        DOUBLE
    }

    interface RangeSort {
        void sort(int from, int to);
    }

    static Column inSlice(SliceArena arena, Element type, long[] values) {
        int n = values.length;
        return switch (type) {
            case BYTE -> of(type, values, ByteSlice.make(arena, n), Slice::asSegment, s -> s::sort);
            case SHORT -> of(type, values, ShortSlice.make(arena, n), Slice::asSegment, s -> s::sort);
            case INT -> of(type, values, IntSlice.make(arena, n), Slice::asSegment, s -> s::sort);
            case LONG -> of(type, values, LongSlice.make(arena, n), Slice::asSegment, s -> s::sort);
            case FLOAT -> of(type, values, FloatSlice.make(arena, n), Slice::asSegment, s -> s::sort);
            case DOUBLE -> of(type, values, DoubleSlice.make(arena, n), Slice::asSegment, s -> s::sort);
        };
    }

    static Column inArray(Element type, long[] values) {
        int n = values.length;
        return switch (type) {
            case BYTE -> of(type, values, new byte[n], MemorySegment::ofArray, a -> (i, j) -> Arrays.sort(a, i, j));
            case SHORT -> of(type, values, new short[n], MemorySegment::ofArray, a -> (i, j) -> Arrays.sort(a, i, j));
            case INT -> of(type, values, new int[n], MemorySegment::ofArray, a -> (i, j) -> Arrays.sort(a, i, j));
            case LONG -> of(type, values, new long[n], MemorySegment::ofArray, a -> (i, j) -> Arrays.sort(a, i, j));
            case FLOAT -> of(type, values, new float[n], MemorySegment::ofArray, a -> (i, j) -> Arrays.sort(a, i, j));
            case DOUBLE -> of(type, values, new double[n], MemorySegment::ofArray, a -> (i, j) -> Arrays.sort(a, i, j));
        };
    }

    private static <T> Column of(
            Element type, long[] values, T elements, Function<T, MemorySegment> view, Function<T, RangeSort> sorter) {
        MemorySegment memory = view.apply(elements);
        for (int i = 0; i < values.length; i++) {
            switch (type) {
                case BYTE -> memory.setAtIndex(JAVA_BYTE, i, (byte) ((values[i] >> 56) ^ bias(memory)));
                case SHORT -> memory.setAtIndex(JAVA_SHORT, i, (short) (values[i] >> 48));
                case INT -> memory.setAtIndex(JAVA_INT, i, (int) (values[i] >> 32));
                case LONG -> memory.setAtIndex(JAVA_LONG, i, values[i]);
                case FLOAT -> memory.setAtIndex(JAVA_FLOAT, i, (float) values[i]);
                case DOUBLE -> memory.setAtIndex(JAVA_DOUBLE, i, (double) values[i]);
            }
        }
        return new Column(type, memory, MemorySegment.ofArray(memory.toArray(JAVA_BYTE)), sorter.apply(elements));
    }

    void restore() {
        memory.copyFrom(input);
    }

    /** Returns a digest of an element that is the same in a slice and in an array. */
    long digest(int index) {
        return switch (type) {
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
