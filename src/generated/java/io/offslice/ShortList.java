// Generated from DoubleList.java by ./run generate. Do not edit.
package io.offslice;

/** What a {@link SliceList} needs of a {@link ShortSlice}: boxing and unboxing. */
final class ShortList extends SliceList<Short> {
    private final ShortSlice slice;

    ShortList(ShortSlice slice) {
        super(slice);
        this.slice = slice;
    }

    @Override
    Short read(long index) {
        return slice.get(index);
    }

    @Override
    void write(long index, Short value) {
        slice.set(index, value.shortValue());
    }

    @Override
    void insert(long index, Short value) {
        slice.insert(index, value.shortValue());
    }

    @Override
    void insertAll(long index, Object[] boxes) {
        // Unboxed first, since one may be null.
        short[] array = new short[boxes.length];
        for (int i = 0; i < array.length; i++) {
            array[i] = (Short) boxes[i];
        }
        Splice.insertGap(slice, index, array.length);
        slice.copyFrom(index, array, 0, array.length);
    }
}
