// Generated from DoubleList.java by ./run generate. Do not edit.
package io.offslice;

import org.jspecify.annotations.Nullable;

/** What a {@link SliceList} needs of a {@link IntSlice}: boxing and unboxing. */
final class IntList extends SliceList<Integer> {
    private final IntSlice slice;

    IntList(IntSlice slice) {
        super(slice);
        this.slice = slice;
    }

    /** The inherited search would box each element. */
    @Override
    public int indexOf(@Nullable Object box) {
        int size = size();
        if (box instanceof Integer wanted) {
            for (int i = 0; i < size; i++) {
                if (Integer.compare(slice.get(i), wanted) == 0) {
                    return i;
                }
            }
        }
        return -1;
    }

    @Override
    Integer read(long index) {
        return slice.get(index);
    }

    @Override
    void write(long index, Integer value) {
        slice.set(index, value.intValue());
    }

    @Override
    void insert(long index, Integer value) {
        slice.insert(index, value.intValue());
    }

    @Override
    void insertAll(long index, Object[] boxes) {
        // Unboxed first, since one may be null.
        int[] array = new int[boxes.length];
        for (int i = 0; i < array.length; i++) {
            array[i] = (Integer) boxes[i];
        }
        Splice.insertGap(slice, index, array.length);
        slice.copyFrom(index, array, 0, array.length);
    }
}
