// Generated from DoubleList.java by ./run generate. Do not edit.
package io.offslice;

import org.jspecify.annotations.Nullable;

/** What a {@link SliceList} needs of a {@link ByteSlice}: boxing and unboxing. */
final class ByteList extends SliceList<Byte> {
    private final ByteSlice slice;

    ByteList(ByteSlice slice) {
        super(slice);
        this.slice = slice;
    }

    /** The inherited search would box each element. */
    @Override
    public int indexOf(@Nullable Object box) {
        int size = size();
        if (box instanceof Byte wanted) {
            for (int i = 0; i < size; i++) {
                if (Byte.compare(slice.get(i), wanted) == 0) {
                    return i;
                }
            }
        }
        return -1;
    }

    @Override
    Byte read(long index) {
        return slice.get(index);
    }

    @Override
    void write(long index, Byte value) {
        slice.set(index, value.byteValue());
    }

    @Override
    void insert(long index, Byte value) {
        slice.insert(index, value.byteValue());
    }

    @Override
    void insertAll(long index, Object[] boxes) {
        // Unboxed first, since one may be null.
        byte[] array = new byte[boxes.length];
        for (int i = 0; i < array.length; i++) {
            array[i] = (Byte) boxes[i];
        }
        Splice.insertGap(slice, index, array.length);
        slice.copyFrom(index, array, 0, array.length);
    }
}
