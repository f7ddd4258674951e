// Generated from DoubleList.java by ./run generate. Do not edit.
package io.offslice;

import org.jspecify.annotations.Nullable;

/** What a {@link SliceList} needs of a {@link ShortSlice}: boxing and unboxing. */
final class ShortList extends SliceList<Short> {
    private final ShortSlice slice;

    ShortList(ShortSlice slice) {
        super(slice);
        this.slice = slice;
    }

    /** The inherited search would box each element. */
    @Override
    public int indexOf(@Nullable Object box) {
        int size = size();
        if (box instanceof Short wanted) {
            for (int i = 0; i < size; i++) {
                if (Short.compare(slice.get(i), wanted) == 0) {
                    return i;
                }
            }
        }
        return -1;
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
