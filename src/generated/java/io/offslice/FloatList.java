// Generated from DoubleList.java by ./run generate. Do not edit.
package io.offslice;

import java.util.AbstractList;
import java.util.Collection;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Predicate;

/** A live view of a {@link FloatSlice}'s header as a list. */
final class FloatList extends AbstractList<Float> implements RandomAccess {
    private final FloatSlice slice;

    FloatList(FloatSlice slice) {
        slice.checkOpen();
        this.slice = slice;
    }

    @Override
    public int size() {
        return (int) Math.min(slice.len(), Integer.MAX_VALUE);
    }

    @Override
    public Float get(int index) {
        return slice.get(index);
    }

    @Override
    public Float set(int index, Float value) {
        float old = slice.get(index);
        slice.set(index, value.floatValue());
        return old;
    }

    @Override
    public boolean add(Float value) {
        slice.append(value.floatValue());
        modCount++;
        return true;
    }

    @Override
    public void add(int index, Float value) {
        slice.insert(index, value.floatValue());
        modCount++;
    }

    @Override
    public boolean addAll(Collection<? extends Float> values) {
        return insertAll(slice.len(), values);
    }

    @Override
    public boolean addAll(int index, Collection<? extends Float> values) {
        return insertAll(index, values);
    }

    /** Unboxes first, since the values may include a null or be a view of this list. */
    private boolean insertAll(long index, Collection<? extends Float> values) {
        Object[] boxes = values.toArray();
        float[] array = new float[boxes.length];
        for (int i = 0; i < array.length; i++) {
            array[i] = (Float) boxes[i];
        }
        Splice.insertGap(slice, index, array.length);
        slice.copyFrom(index, array, 0, array.length);
        modCount++;
        return array.length > 0;
    }

    @Override
    public Float remove(int index) {
        float old = slice.get(index);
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
    public boolean removeIf(Predicate<? super Float> filter) {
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
