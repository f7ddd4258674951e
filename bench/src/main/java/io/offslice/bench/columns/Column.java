package io.offslice.bench.columns;

import io.offslice.Slice;
import io.offslice.SliceArena;
import java.lang.foreign.MemorySegment;

/** Unsorted elements in a slice or an array, which can be sorted and restored again and again. */
final class Column {
    private final Element type;

    /** The slice or the array. */
    private final Object elements;

    private final MemorySegment memory;
    private final MemorySegment input;

    private Column(Element type, Object elements, MemorySegment memory, MemorySegment input) {
        this.type = type;
        this.elements = elements;
        this.memory = memory;
        this.input = input;
    }

    static Column inSlice(SliceArena arena, Element type, long[] values) {
        Slice slice = type.slice(arena, values);
        return new Column(type, slice, slice.asSegment(), slice.copy().asSegment());
    }

    static Column inArray(Element type, long[] values) {
        MemorySegment array = type.array(values);
        return new Column(type, array.heapBase().orElseThrow(), array, type.array(values));
    }

    void restore() {
        memory.copyFrom(input);
    }

    /** Sorts a range, with the slice's {@code sort} or with {@code Arrays.sort}. */
    void sort(int from, int to) {
        if (elements instanceof Slice slice) {
            type.sort(slice, from, to);
        } else {
            type.sortArray(elements, from, to);
        }
    }

    /** Returns a digest of an element that is the same in a slice and in an array. */
    long digest(int index) {
        return type.read(memory, index);
    }
}
