// Generated from DoubleList.java by ./run generate. Do not edit.
package io.offslice;

import org.jspecify.annotations.Nullable;

/** What a {@link SliceList} needs of a {@link LongSlice}: boxing and unboxing. */
final class LongList extends SliceList<Long> {
    private final LongSlice slice;

    LongList(LongSlice slice) {
        super(slice);
        this.slice = slice;
    }

    /** The inherited search would box each element. */
    @Override
    public int indexOf(@Nullable Object box) {
        int size = size();
        if (box instanceof Long wanted) {
            for (int i = 0; i < size; i++) {
                if (Long.compare(slice.get(i), wanted) == 0) {
                    return i;
                }
            }
        }
        return -1;
    }

    @Override
    Long read(long index) {
        return slice.get(index);
    }

    @Override
    void write(long index, Long value) {
        slice.set(index, value.longValue());
    }

    @Override
    void insert(long index, Long value) {
        slice.insert(index, value.longValue());
    }

    @Override
    void insertAll(long index, Object[] boxes) {
        // Unboxed first, since one may be null.
        long[] array = new long[boxes.length];
        for (int i = 0; i < array.length; i++) {
            array[i] = (Long) boxes[i];
        }
        Splice.insertGap(slice, index, array.length);
        slice.copyFrom(index, array, 0, array.length);
    }
}
