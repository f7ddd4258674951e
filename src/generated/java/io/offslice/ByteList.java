// Generated from DoubleList.java by ./run generate. Do not edit.
package io.offslice;

import java.util.AbstractList;
import java.util.Collection;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Predicate;

/** A live view of a {@link ByteSlice}'s header as a list. */
final class ByteList extends AbstractList<Byte> implements RandomAccess {
    private final ByteSlice slice;

    ByteList(ByteSlice slice) {
        slice.checkOpen();
        this.slice = slice;
    }

    @Override
    public int size() {
        return (int) Math.min(slice.len(), Integer.MAX_VALUE);
    }

    @Override
    public Byte get(int index) {
        return slice.get(index);
    }

    @Override
    public Byte set(int index, Byte value) {
        byte old = slice.get(index);
        slice.set(index, value.byteValue());
        return old;
    }

    @Override
    public boolean add(Byte value) {
        slice.append(value.byteValue());
        modCount++;
        return true;
    }

    @Override
    public void add(int index, Byte value) {
        slice.insert(index, value.byteValue());
        modCount++;
    }

    @Override
    public boolean addAll(Collection<? extends Byte> values) {
        return insertAll(slice.len(), values);
    }

    @Override
    public boolean addAll(int index, Collection<? extends Byte> values) {
        return insertAll(index, values);
    }

    /** Unboxes first, since the values may include a null or be a view of this list. */
    private boolean insertAll(long index, Collection<? extends Byte> values) {
        Object[] boxes = values.toArray();
        byte[] array = new byte[boxes.length];
        for (int i = 0; i < array.length; i++) {
            array[i] = (Byte) boxes[i];
        }
        Splice.insertGap(slice, index, array.length);
        slice.copyFrom(index, array, 0, array.length);
        modCount++;
        return array.length > 0;
    }

    @Override
    public Byte remove(int index) {
        byte old = slice.get(index);
        removeRange(index, index + 1);
        return old;
    }

    @Override
    protected void removeRange(int from, int to) {
        slice.delete(from, to);
        modCount++;
    }

    @Override
    public void clear() {
        slice.delete(0, slice.len());
        modCount++;
    }

    @Override
    public boolean removeIf(Predicate<? super Byte> filter) {
        long len = slice.len();
        try {
            return slice.deleteFunc(filter::test).len != len;
        } finally {
            modCount += slice.len == len ? 0 : 1;
        }
    }

    @Override
    public boolean removeAll(Collection<?> values) {
        return removeIf(values::contains);
    }

    @Override
    public boolean retainAll(Collection<?> values) {
        Objects.requireNonNull(values);
        return removeIf(value -> !values.contains(value));
    }
}
