// Generated from DoubleList.java by ./run generate. Do not edit.
package io.offslice;

import org.jspecify.annotations.Nullable;

/** What a {@link SliceList} needs of a {@link FloatSlice}: boxing and unboxing. */
final class FloatList extends SliceList<Float> {
    private final FloatSlice slice;

    FloatList(FloatSlice slice) {
        super(slice);
        this.slice = slice;
    }

    /** The inherited search would box each element. */
    @Override
    public int indexOf(@Nullable Object box) {
        int size = size();
        if (box instanceof Float wanted) {
            for (int i = 0; i < size; i++) {
                if (Float.compare(slice.get(i), wanted) == 0) {
                    return i;
                }
            }
        }
        return -1;
    }

    @Override
    Float read(long index) {
        return slice.get(index);
    }

    @Override
    void write(long index, Float value) {
        slice.set(index, value.floatValue());
    }

    @Override
    void insert(long index, Float value) {
        slice.insert(index, value.floatValue());
    }

    @Override
    void insertAll(long index, Object[] boxes) {
        // Unboxed first, since one may be null.
        float[] array = new float[boxes.length];
        for (int i = 0; i < array.length; i++) {
            array[i] = (Float) boxes[i];
        }
        Splice.insertGap(slice, index, array.length);
        slice.copyFrom(index, array, 0, array.length);
    }
}
