package io.offslice;

import io.offslice.internal.element.Field;
import io.offslice.internal.element.FieldPath;
import io.offslice.internal.go.Panics;
import io.offslice.internal.memory.IntAccess;
import io.offslice.internal.memory.LongAccess;
import io.offslice.internal.memory.OutOfLine;
import io.offslice.internal.sort.BinarySearch;
import java.lang.foreign.MemoryLayout;

/** Finds a {@link Field} in a slice's elements, with the checks that a handle promises. */
record FieldPlace(Field field) implements StructComparator, BinarySearch.Probe<StructSlice, Field, Slice> {
    static FieldPlace resolve(MemoryLayout layout, String path, Field.Kind kind) {
        return new FieldPlace(FieldPath.resolve(layout, path, kind));
    }

    /** Checks that every element of a slice has this field, once. */
    void check(StructSlice slice) {
        if (field.count() != Field.NOT_OPEN || !field.isIn(slice.type)) {
            throw refusal(slice);
        }
    }

    /** The field's offset in the slice's chunk. */
    long at(StructSlice slice, long index) {
        check(slice);
        return field.at(slice.start, slice.checkIndex(index, field.elementShift()));
    }

    long at(StructSlice slice, long index, long arrayIndex) {
        if (field.count() == Field.NOT_OPEN || !field.isIn(slice.type)) {
            throw refusal(slice);
        }
        long first = field.at(slice.start, slice.checkIndex(index, field.elementShift()));
        if (arrayIndex < 0 || arrayIndex >= field.count()) {
            throw Panics.index(arrayIndex, field.count());
        }
        return first + arrayIndex * field.stride();
    }

    private RuntimeException refusal(StructSlice slice) {
        return OutOfLine.build(() -> mismatch(slice));
    }

    private RuntimeException mismatch(StructSlice slice) {
        slice.checkOpen();
        if (!field.type().hasShapeOf(slice.type)) {
            return new IllegalArgumentException("different struct layouts: the field " + field.path() + " belongs to "
                    + field.type().layout + ", but the slice holds " + slice.type.layout);
        }
        String renamed = field.names().firstRenamed(slice.type);
        if (renamed != null) {
            return new IllegalArgumentException("different struct layouts: the field " + field.path() + " belongs to "
                    + field.type().layout + ", but the slice's layout " + slice.type.layout + " has " + renamed
                    + " in its place");
        }
        return new IllegalArgumentException("the field " + field.path()
                + (field.count() == Field.NOT_OPEN
                        ? " has no open index, so it takes no array index"
                        : " needs an array index"));
    }

    byte getByte(StructSlice slice, long at) {
        return slice.chunk.getByte(at);
    }

    void setByte(StructSlice slice, long at, byte value) {
        slice.chunk.setByte(at, value);
    }

    short getShort(StructSlice slice, long at) {
        return field.getShort(slice.chunk, at);
    }

    void setShort(StructSlice slice, long at, short value) {
        field.setShort(slice.chunk, at, value);
    }

    // These skip the accessors of Field and Chunk. In a comparator, two more calls would pass the depth that C2
    // inlines.

    int getInt(StructSlice slice, long at) {
        return field.ordered(IntAccess.get(slice.chunk, at, false));
    }

    void setInt(StructSlice slice, long at, int value) {
        IntAccess.set(slice.chunk, at, field.ordered(value), false);
    }

    long getLong(StructSlice slice, long at) {
        return field.ordered(LongAccess.get(slice.chunk, at, false));
    }

    void setLong(StructSlice slice, long at, long value) {
        LongAccess.set(slice.chunk, at, field.ordered(value), false);
    }

    /** {@link Field#rank}. The caller has checked the slice and the index. */
    long rank(StructSlice slice, long index) {
        return field.rank(slice.chunk, slice.start, index);
    }

    @Override
    public int compare(StructSlice a, long i, StructSlice b, long j) {
        check(a);
        check(b);
        return Long.compare(rank(a, a.checkIndex(i)), rank(b, b.checkIndex(j)));
    }

    long binarySearch(StructSlice slice, long rank) {
        slice.checkOpen();
        check(slice);
        return BinarySearch.find(this, slice, 0, slice.len(), field, slice, rank);
    }

    @Override
    public int probe(StructSlice slice, long index, Field key, Slice unusedTargets, long rank) {
        return Long.compare(key.rank(slice.chunk, slice.start, index), rank);
    }

    @Override
    public String toString() {
        return "StructField[" + field.path() + " at byte " + field.offset() + " of " + field.type().layout + "]";
    }
}
