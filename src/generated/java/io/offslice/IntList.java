// Generated from DoubleList.java by ./run generate. Do not edit.
package io.offslice;

import java.util.AbstractList;
import java.util.Collection;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Predicate;

/** A live view of a {@link IntSlice}'s header as a list. */
final class IntList extends AbstractList<Integer> implements RandomAccess {
    private final IntSlice slice;

    IntList(IntSlice slice) {
        slice.checkOpen();
        this.slice = slice;
    }

    @Override
    public int size() {
        return (int) Math.min(slice.len(), Integer.MAX_VALUE);
    }

    @Override
    public Integer get(int index) {
        return slice.get(index);
    }

    @Override
    public Integer set(int index, Integer value) {
        int old = slice.get(index);
        slice.set(index, value.intValue());
        return old;
    }

    @Override
    public boolean add(Integer value) {
        slice.append(value.intValue());
        modCount++;
        return true;
    }

    @Override
    public void add(int index, Integer value) {
        slice.insert(index, value.intValue());
        modCount++;
    }

    @Override
    public boolean addAll(Collection<? extends Integer> values) {
        return insertAll(slice.len(), values);
    }

    @Override
    public boolean addAll(int index, Collection<? extends Integer> values) {
        return insertAll(index, values);
    }

    /** Unboxes first, since the values may include a null or be a view of this list. */
    private boolean insertAll(long index, Collection<? extends Integer> values) {
        Object[] boxes = values.toArray();
        int[] array = new int[boxes.length];
        for (int i = 0; i < array.length; i++) {
            array[i] = (Integer) boxes[i];
        }
        Splice.insertGap(slice, index, array.length);
        slice.copyFrom(index, array, 0, array.length);
        modCount++;
        return array.length > 0;
    }

    @Override
    public Integer remove(int index) {
        int old = slice.get(index);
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
    public boolean removeIf(Predicate<? super Integer> filter) {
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
