package io.offslice;

import io.offslice.internal.go.Panics;
import java.util.AbstractList;
import java.util.Collection;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.RandomAccess;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A live view of a header as a list. The list follows whatever is done to the slice. Its sublists cannot, so they fail
 * once the length has changed behind them, and every traversal runs over a sublist of the whole.
 */
abstract class SliceList<E> extends AbstractList<E> implements RandomAccess {
    private final Slice header;

    SliceList(Slice header) {
        header.checkOpen();
        this.header = header;
    }

    abstract E read(long index);

    abstract void write(long index, E value);

    abstract void insert(long index, E value);

    abstract void insertAll(long index, Object[] boxes);

    @Override
    public int size() {
        return (int) Math.min(header.len(), Integer.MAX_VALUE);
    }

    @Override
    public boolean contains(@Nullable Object box) {
        return indexOf(box) >= 0;
    }

    @Override
    public E get(int index) {
        return read(index);
    }

    @Override
    public E set(int index, E value) {
        E old = read(index);
        write(index, value);
        return old;
    }

    @Override
    public boolean add(E value) {
        insert(header.len(), value);
        modCount++;
        return true;
    }

    @Override
    public void add(int index, E value) {
        insert(index, value);
        modCount++;
    }

    @Override
    public boolean addAll(Collection<? extends E> values) {
        return addAllAt(header.len(), values);
    }

    @Override
    public boolean addAll(int index, Collection<? extends E> values) {
        return addAllAt(index, values);
    }

    private boolean addAllAt(long index, Collection<? extends E> values) {
        Object[] boxes = values.toArray();
        insertAll(index, boxes);
        modCount++;
        return boxes.length > 0;
    }

    @Override
    public E remove(int index) {
        E old = read(index);
        delete(index, index + 1L);
        return old;
    }

    @Override
    public void clear() {
        delete(0, header.len());
    }

    private void delete(long from, long to) {
        header.delete(from, to);
        modCount++;
    }

    @Override
    public boolean removeIf(Predicate<? super E> filter) {
        return removeIf(0, header.len(), filter);
    }

    /** Asks about every element before it removes any, so the filter sees the list whole, and may throw. */
    private boolean removeIf(long from, long to, Predicate<? super E> filter) {
        long len = Callbacks.begin(header, filter);
        int changes = modCount;
        long[] rejected = new long[Math.toIntExact(Math.ceilDiv(to - from, Long.SIZE))];
        for (long i = 0; i < to - from; i++) {
            rejected[(int) (i / Long.SIZE)] |= filter.test(read(from + i)) ? 1L << i : 0;
            checkUnchanged(len, changes);
        }
        long kept = 0;
        for (long i = 0; i < to - from; i++) {
            if ((rejected[(int) (i / Long.SIZE)] & (1L << i)) == 0) {
                if (kept < i) {
                    write(from + kept, read(from + i));
                }
                kept++;
            }
        }
        if (from + kept == to) {
            return false;
        }
        delete(from + kept, to);
        return true;
    }

    @Override
    public boolean removeAll(Collection<?> values) {
        return removeIf(values::contains);
    }

    @Override
    public boolean retainAll(Collection<?> values) {
        return removeIf(Predicate.not(values::contains));
    }

    @Override
    public List<E> subList(int from, int to) {
        checkSubList(from, to, size());
        return new SubList(null, from, to - from);
    }

    @Override
    public Iterator<E> iterator() {
        return subList(0, size()).iterator();
    }

    @Override
    public ListIterator<E> listIterator(int index) {
        return subList(0, size()).listIterator(index);
    }

    @Override
    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(this, Spliterator.ORDERED);
    }

    @Override
    public void sort(@Nullable Comparator<? super E> order) {
        subList(0, size()).sort(order);
    }

    private void checkUnchanged(long len, int changes) {
        header.checkOpen();
        Callbacks.check(header, len);
        if (modCount != changes) {
            throw new ConcurrentModificationException("elements were added to the list or removed in the meantime");
        }
    }

    /** Bounds in the wrong order are an illegal argument to {@code ArrayList}. */
    private static void checkSubList(int from, int to, int size) {
        if (from > to && from >= 0 && to <= size) {
            throw new IllegalArgumentException("the sublist starts at " + from + ", after its end at " + to);
        }
        Panics.checkRange(from, to, size);
    }

    @Override
    public String toString() {
        return Printing.guarded(header, super::toString);
    }

    /** Its {@code modCount} is the list's, as of the last change that it knows of. */
    private final class SubList extends AbstractList<E> implements RandomAccess {
        private final @Nullable SubList parent;
        private final int start;
        private int size;

        /** The slice's length, as of the last change that this knows of. */
        private long len = header.length();

        SubList(@Nullable SubList parent, int start, int size) {
            this.parent = parent;
            this.start = start;
            this.size = size;
            modCount = SliceList.this.modCount;
        }

        @Override
        public String toString() {
            return Printing.guarded(header, super::toString);
        }

        @Override
        public int size() {
            checkUnchanged(len, modCount);
            return size;
        }

        @Override
        public E get(int index) {
            return read(element(index));
        }

        @Override
        public E set(int index, E value) {
            return SliceList.this.set(element(index), value);
        }

        @Override
        public void add(int index, E value) {
            Panics.checkSlice(index, size());
            SliceList.this.add(start + index, value);
            noteChange();
        }

        @Override
        public boolean addAll(Collection<? extends E> values) {
            return addAll(size(), values);
        }

        @Override
        public boolean addAll(int index, Collection<? extends E> values) {
            Panics.checkSlice(index, size());
            boolean added = addAllAt((long) start + index, values);
            noteChange();
            return added;
        }

        @Override
        public E remove(int index) {
            E old = SliceList.this.remove(element(index));
            noteChange();
            return old;
        }

        @Override
        public void clear() {
            delete(start, (long) start + size());
            noteChange();
        }

        @Override
        public boolean removeIf(Predicate<? super E> filter) {
            boolean removed = SliceList.this.removeIf(start, (long) start + size(), filter);
            noteChange();
            return removed;
        }

        @Override
        public boolean removeAll(Collection<?> values) {
            return removeIf(values::contains);
        }

        @Override
        public boolean retainAll(Collection<?> values) {
            return removeIf(Predicate.not(values::contains));
        }

        @Override
        public List<E> subList(int from, int to) {
            checkSubList(from, to, size());
            return new SubList(this, start + from, to - from);
        }

        @Override
        public Spliterator<E> spliterator() {
            return Spliterators.spliterator(this, Spliterator.ORDERED);
        }

        /** The list's index of an element. */
        private int element(int index) {
            if (index >= size() || index < 0) {
                throw Panics.index(index, size);
            }
            return start + index;
        }

        /** Follows a change made through this sublist, which is also one of those that it came from. */
        private void noteChange() {
            for (SubList list = this; list != null; list = list.parent) {
                list.size += (int) (header.length() - list.len);
                list.len = header.length();
                list.modCount = SliceList.this.modCount;
            }
        }
    }
}
