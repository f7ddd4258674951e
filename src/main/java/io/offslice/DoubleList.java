package io.offslice;

import org.jspecify.annotations.Nullable;

/** What a {@link SliceList} needs of a {@link DoubleSlice}: boxing and unboxing. */
final class DoubleList extends SliceList<Double> {
    private final DoubleSlice slice;

    DoubleList(DoubleSlice slice) {
        super(slice);
        this.slice = slice;
    }

    /** The inherited search would box each element. */
    @Override
    public int indexOf(@Nullable Object box) {
        int size = size();
        if (box instanceof Double wanted) {
            for (int i = 0; i < size; i++) {
                if (Double.compare(slice.get(i), wanted) == 0) {
                    return i;
                }
            }
        }
        return -1;
    }

    @Override
    Double read(long index) {
        return slice.get(index);
    }

    @Override
    void write(long index, Double value) {
        slice.set(index, value.doubleValue());
    }

    @Override
    void insert(long index, Double value) {
        slice.insert(index, value.doubleValue());
    }

    @Override
    void insertAll(long index, Object[] boxes) {
        // Unboxed first, since one may be null.
        double[] array = new double[boxes.length];
        for (int i = 0; i < array.length; i++) {
            array[i] = (Double) boxes[i];
        }
        Splice.insertGap(slice, index, array.length);
        slice.copyFrom(index, array, 0, array.length);
    }
}
