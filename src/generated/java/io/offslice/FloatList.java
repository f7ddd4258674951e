// Generated from DoubleList.java by ./run generate. Do not edit.
package io.offslice;

/** What a {@link SliceList} needs of a {@link FloatSlice}: boxing and unboxing. */
final class FloatList extends SliceList<Float> {
    private final FloatSlice slice;

    FloatList(FloatSlice slice) {
        super(slice);
        this.slice = slice;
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
