package io.offslice;

import com.google.errorprone.annotations.CheckReturnValue;
import io.offslice.internal.element.ElementType;
import io.offslice.internal.go.GoFormat;
import io.offslice.internal.memory.OutOfLine;
import io.offslice.internal.memory.Zeroes;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code []T} for a {@link MemoryLayout} of any size, zero included. Two layouts are the same when they are equal
 * but for names. {@link Slice} has the rules that all slices share.
 *
 * <p>Elements stay in native memory, where a {@link StructField} reads and writes them:
 *
 * {@snippet :
 * long i = orders.appendZero();
 * PRICE.set(orders, i, 101);
 * orders.deleteFunc((s, k) -> PRICE.get(s, k) > 100);
 * }
 *
 * <p>A callback gets a slice and an index, which names that element only until the callback returns. One that changes
 * the slice's length causes a {@link java.util.ConcurrentModificationException}. Whatever a callback does or throws,
 * the slice stays valid, and a sort loses no element.
 */
public final class StructSlice extends Slice {
    private StructSlice(SliceArena arena, @Nullable SliceScope scope, ElementType type) {
        super(arena, scope, type);
    }

    /**
     * {@code var s []T}.
     *
     * @param arena where blocks come from
     * @param layout the layout of an element, whose size is a multiple of its alignment
     * @return a new nil header
     */
    @CheckReturnValue
    public static StructSlice nil(SliceArena arena, MemoryLayout layout) {
        return new StructSlice(arena, null, ElementType.of(layout));
    }

    /**
     * {@code make([]T, len)}.
     *
     * @param arena where blocks come from
     * @param layout the layout of an element, whose size is a multiple of its alignment
     * @param len the length and capacity
     * @return a new header over zeroes
     * @throws IllegalArgumentException if {@code len} is negative or too large
     */
    @CheckReturnValue
    public static StructSlice make(SliceArena arena, MemoryLayout layout, long len) {
        return nil(arena, layout).remake(len);
    }

    /**
     * {@code make([]T, len, cap)}.
     *
     * @param arena where blocks come from
     * @param layout the layout of an element, whose size is a multiple of its alignment
     * @param len the length
     * @param cap the capacity, exactly
     * @return a new header over zeroes
     * @throws IllegalArgumentException unless {@code 0 <= len <= cap}, or if {@code cap} is too large
     */
    @CheckReturnValue
    public static StructSlice make(SliceArena arena, MemoryLayout layout, long len, long cap) {
        return nil(arena, layout).remake(len, cap);
    }

    /**
     * {@code var s []T}, in a scope.
     *
     * @param scope the scope that will release it
     * @param layout the layout of an element, whose size is a multiple of its alignment
     * @return a new nil header
     */
    @CheckReturnValue
    public static StructSlice nil(SliceScope scope, MemoryLayout layout) {
        return new StructSlice(scope.arena, scope, ElementType.of(layout));
    }

    /**
     * {@code make([]T, len)}, in a scope.
     *
     * @param scope the scope that will release it
     * @param layout the layout of an element, whose size is a multiple of its alignment
     * @param len the length and capacity
     * @return a new header over zeroes
     * @throws IllegalArgumentException if {@code len} is negative or too large
     */
    @CheckReturnValue
    public static StructSlice make(SliceScope scope, MemoryLayout layout, long len) {
        return nil(scope, layout).remake(len);
    }

    /**
     * {@code make([]T, len, cap)}, in a scope.
     *
     * @param scope the scope that will release it
     * @param layout the layout of an element, whose size is a multiple of its alignment
     * @param len the length
     * @param cap the capacity, exactly
     * @return a new header over zeroes
     * @throws IllegalArgumentException unless {@code 0 <= len <= cap}, or if {@code cap} is too large
     */
    @CheckReturnValue
    public static StructSlice make(SliceScope scope, MemoryLayout layout, long len, long cap) {
        return nil(scope, layout).remake(len, cap);
    }

    /**
     * {@code array[:]}: a slice over memory that the caller owns, such as a mapped file. The arena never frees it,
     * and growth moves the elements into the arena. The slice is usable while both the memory and the arena are.
     *
     * @param arena where blocks come from if the slice grows
     * @param layout the layout of an element, whose size is a multiple of its alignment
     * @param memory a native segment; if it is read-only, so is the slice until it moves
     * @return a new header whose length and capacity cover the memory
     * @throws IllegalArgumentException if the segment is on the heap, misaligned, or not a whole number of elements
     */
    @CheckReturnValue
    public static StructSlice wrap(SliceArena arena, MemoryLayout layout, MemorySegment memory) {
        return Builtins.wrap(nil(arena, layout), memory);
    }

    /** As {@link #wrap(SliceArena, MemoryLayout, MemorySegment)}, in a scope. */
    @CheckReturnValue
    public static StructSlice wrap(SliceScope scope, MemoryLayout layout, MemorySegment memory) {
        return Builtins.wrap(nil(scope, layout), memory);
    }

    /**
     * {@code slices.Concat(parts...)}.
     *
     * @param parts slices of any arenas
     * @return a new header, nil if there are no elements
     * @throws IllegalArgumentException if a part has a different layout
     */
    @CheckReturnValue
    public static StructSlice concat(SliceArena arena, MemoryLayout layout, StructSlice... parts) {
        return Sequences.concat(nil(arena, layout), parts);
    }

    /** As {@link #concat(SliceArena, MemoryLayout, StructSlice...)}, in a scope. */
    @CheckReturnValue
    public static StructSlice concat(SliceScope scope, MemoryLayout layout, StructSlice... parts) {
        return Sequences.concat(nil(scope, layout), parts);
    }

    /** {@return the layout of an element} */
    public MemoryLayout layout() {
        return type.layout;
    }

    /**
     * {@code s = source}.
     *
     * @param source any slice of this arena, this one included
     * @return this
     * @throws IllegalArgumentException if the other slice has a different arena or layout
     */
    public StructSlice assign(StructSlice source) {
        return Headers.assign(this, source, 0);
    }

    /**
     * {@code s = source[lo:]}.
     *
     * @param source any slice of this arena, this one included
     * @param lo the first index
     * @return this
     * @throws IndexOutOfBoundsException unless {@code 0 <= lo <= source.len}
     * @throws IllegalArgumentException if the other slice has a different arena or layout
     */
    public StructSlice assign(StructSlice source, long lo) {
        return Headers.assign(this, source, lo);
    }

    /**
     * {@code s = source[lo:hi]}.
     *
     * @param source any slice of this arena, this one included
     * @param lo the first index
     * @param hi the index after the last
     * @return this
     * @throws IndexOutOfBoundsException unless {@code 0 <= lo <= hi <= source.cap}
     * @throws IllegalArgumentException if the other slice has a different arena or layout
     */
    public StructSlice assign(StructSlice source, long lo, long hi) {
        return Headers.assign(this, source, lo, hi);
    }

    /**
     * {@code s = source[lo:hi:max]}.
     *
     * @param source any slice of this arena, this one included
     * @param lo the first index
     * @param hi the index after the last
     * @param max the index at which the capacity ends
     * @return this
     * @throws IndexOutOfBoundsException unless {@code 0 <= lo <= hi <= max <= source.cap}
     * @throws IllegalArgumentException if the other slice has a different arena or layout
     */
    public StructSlice assign(StructSlice source, long lo, long hi, long max) {
        return Headers.assign(this, source, lo, hi, max);
    }

    /**
     * {@code s, source = source, nil}: takes over the source's share. Moving from itself does nothing.
     *
     * @param source a slice of this arena
     * @return this
     * @throws IllegalArgumentException if the other slice has a different arena or layout
     */
    public StructSlice moveFrom(StructSlice source) {
        return Headers.move(this, source);
    }

    /**
     * {@code s, other = other, s}.
     *
     * @param other a slice of this arena
     * @return this
     * @throws IllegalArgumentException if the other slice has a different arena or layout
     */
    public StructSlice swap(StructSlice other) {
        return Headers.swap(this, other);
    }

    /**
     * {@code s = append(s, source...)}.
     *
     * @param source a slice of any arena, which may overlap this one
     * @return this
     * @throws IllegalArgumentException if the other slice has a different layout
     */
    public StructSlice appendAll(StructSlice source) {
        return Builtins.append(this, source);
    }

    /**
     * {@code s = append(s, source[from:to]...)}, checked against the source's length.
     *
     * @param source a slice of any arena, which may overlap this one
     * @param from the source's first index
     * @param to the source's index after the last
     * @return this
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= source.len}
     */
    public StructSlice appendRange(StructSlice source, long from, long to) {
        return Transfer.appendRange(this, source, from, to);
    }

    /**
     * {@code copy(s, source)}.
     *
     * @param source a slice of any arena, which may overlap this one
     * @return how many elements were copied: the lesser of the two lengths
     * @throws IllegalArgumentException if the other slice has a different layout
     */
    public long copyFrom(StructSlice source) {
        return Builtins.slicecopy(this, source);
    }

    /**
     * {@code s = slices.Insert(s, i, source...)}. It takes time in proportion to the elements from {@code i} on.
     *
     * @param i where the first new element goes
     * @param source a slice of any arena, which may overlap this one
     * @return this
     * @throws IndexOutOfBoundsException unless {@code 0 <= i <= len}
     * @throws IllegalArgumentException if the other slice has a different layout
     */
    public StructSlice insertAll(long i, StructSlice source) {
        return Splice.insert(this, i, source);
    }

    /**
     * {@code s = slices.Replace(s, i, j, source...)}. If the slice shrinks, the elements it vacates are zeroed.
     *
     * @param i the first index to replace
     * @param j the index after the last
     * @param source a slice of any arena, which may overlap this one
     * @return this
     * @throws IndexOutOfBoundsException unless {@code 0 <= i <= j <= len}
     * @throws IllegalArgumentException if the other slice has a different layout
     */
    public StructSlice replace(long i, long j, StructSlice source) {
        return Splice.replace(this, i, j, source);
    }

    /**
     * {@code s = append(s, T{})}: adds a zero element, to be filled in place.
     *
     * @return its index
     */
    public long appendZero() {
        long at = end;
        if (at >= stop || !chunk.hasQuickSegment()) {
            return SlowPath.appendZero(this);
        }
        long index = (at - start) >> type.shift;
        Zeroes.fill(chunk, offsetOf(index), type.size);
        end = at + (1L << type.shift);
        return index;
    }

    /**
     * As {@link #appendZero}, but never grows: for loops that must not allocate, and for wrapped memory.
     *
     * @return the new element's index
     * @throws IndexOutOfBoundsException if the length has reached the capacity
     * @since 0.2.0
     */
    public long appendZeroWithinCap() {
        checkNotFull();
        return appendZero();
    }

    /**
     * {@code s = s[:len(s)-1]}: drops the last element. The capacity stays.
     *
     * @return this
     * @throws java.util.NoSuchElementException if the slice is empty
     * @since 0.2.0
     */
    public StructSlice removeLast() {
        checkOpen();
        end = checkNotEmpty(type.shift);
        return this;
    }

    /**
     * {@code s = slices.Insert(s, i, T{})}: inserts a zero element, to be filled in place.
     *
     * @return this
     * @throws IndexOutOfBoundsException unless {@code 0 <= i <= len}
     */
    public StructSlice insertZero(long i) {
        Splice.insertGap(this, i, 1);
        Builtins.zero(this, i, i + 1);
        return this;
    }

    /**
     * {@code s = append(s, source[sourceIndex])}.
     *
     * @param source a slice of any arena, this one included
     * @return this
     * @throws IndexOutOfBoundsException if the source has no such element
     * @throws IllegalArgumentException if the other slice has a different layout
     */
    public StructSlice appendElement(StructSlice source, long sourceIndex) {
        return Builtins.append(this, source, source.checkIndex(sourceIndex), 1);
    }

    /**
     * Appends the element that lies in a segment at an offset in bytes.
     *
     * @param source any segment, which may be borrowed from this slice
     * @return this
     * @throws IndexOutOfBoundsException if the element does not lie within the segment
     */
    public StructSlice appendElement(MemorySegment source, long offset) {
        return Builtins.append(this, source, offset, 1);
    }

    /**
     * {@code s = slices.Insert(s, i, source[sourceIndex])}.
     *
     * @param source a slice of any arena, this one included
     * @return this
     * @throws IndexOutOfBoundsException unless {@code 0 <= i <= len} and the source has such an element
     * @throws IllegalArgumentException if the other slice has a different layout
     */
    public StructSlice insertElement(long i, StructSlice source, long sourceIndex) {
        StructEdit.insert(this, i, source, sourceIndex);
        return this;
    }

    /**
     * {@code s[index] = source[sourceIndex]}.
     *
     * @param source a slice of any arena, this one included
     * @throws IndexOutOfBoundsException if an index is outside its slice
     * @throws IllegalArgumentException if the other slice has a different layout
     */
    public void setElement(long index, StructSlice source, long sourceIndex) {
        copyFrom(checkIndex(index), source, source.checkIndex(sourceIndex), 1);
    }

    /**
     * Copies an element in, from a segment at an offset in bytes.
     *
     * @throws IndexOutOfBoundsException if the index is outside the slice, or the element outside the segment
     */
    public void setElement(long index, MemorySegment source, long offset) {
        copyFrom(checkIndex(index), source, offset, 1);
    }

    /**
     * Copies an element out, to a segment at an offset in bytes.
     *
     * @throws IndexOutOfBoundsException if the index is outside the slice, or the element outside the segment
     */
    public void getElement(long index, MemorySegment target, long offset) {
        copyTo(checkIndex(index), target, offset, 1);
    }

    /**
     * Copies {@code n} elements from {@code index} on to a segment, at an offset in bytes.
     *
     * @throws IndexOutOfBoundsException if a range does not lie within its length
     */
    public void copyTo(long index, MemorySegment target, long targetOffset, long n) {
        Transfer.toSegment(this, index, target, targetOffset, n);
    }

    /**
     * Overwrites {@code n} elements from {@code index} on with those of a segment, at an offset in bytes.
     *
     * @return this
     * @throws IndexOutOfBoundsException if a range does not lie within its length
     */
    public StructSlice copyFrom(long index, MemorySegment source, long sourceOffset, long n) {
        return Transfer.fromSegment(this, index, source, sourceOffset, n);
    }

    /**
     * Overwrites {@code n} elements from {@code index} on with those of a slice.
     *
     * @param source a slice of any arena, which may overlap this one
     * @return this
     * @throws IndexOutOfBoundsException if a range does not lie within its length
     * @throws IllegalArgumentException if the other slice has a different layout
     */
    public StructSlice copyFrom(long index, StructSlice source, long sourceIndex, long n) {
        return Transfer.fromSlice(this, index, source, sourceIndex, n);
    }

    /**
     * Appends all the elements of a segment, which may be borrowed from this slice.
     *
     * @return this
     * @throws IllegalArgumentException if the segment is not a whole number of elements, or they have no size
     */
    public StructSlice appendAll(MemorySegment source) {
        if (type.size == 0) {
            checkOpen();
            throw new IllegalArgumentException("cannot count the zero-size elements of a segment; give their number");
        }
        return Transfer.appendSegment(this, source);
    }

    /**
     * Appends {@code n} elements of a segment, which may be borrowed from this slice, from an offset in bytes.
     *
     * @return this
     * @throws IndexOutOfBoundsException if the range does not lie within the segment
     */
    public StructSlice appendAll(MemorySegment source, long sourceOffset, long n) {
        if (type.size == 0) {
            return Builtins.append(this, source, sourceOffset, Objects.checkFromToIndex(n, n, Long.MAX_VALUE));
        }
        return Transfer.appendSegment(this, source, sourceOffset, n);
    }

    /**
     * {@code slices.Repeat(s, count)}.
     *
     * @return a new header, never nil, whose capacity is its length
     * @throws IllegalArgumentException if {@code count} is negative or too large
     */
    @CheckReturnValue
    public StructSlice repeat(long count) {
        return Sequences.repeat(sibling(), this, count);
    }

    /**
     * {@code for part := range slices.Chunk(s, n)}. Every part is the same header, closed at the end, so take an
     * {@link #alias} to keep one.
     *
     * @throws IllegalArgumentException if {@code n} is less than 1
     */
    public void chunk(long n, Consumer<? super StructSlice> action) {
        try (StructSlice cursor = sibling()) {
            chunk(n, cursor, action);
        }
    }

    /**
     * As {@link #chunk(long, Consumer)}, with no garbage.
     *
     * @param cursor another header of this arena and layout, which is assigned each part and left nil
     * @throws IllegalArgumentException if {@code n} is less than 1, or the cursor is not such a header
     */
    public void chunk(long n, StructSlice cursor, Consumer<? super StructSlice> action) {
        Sequences.chunk(this, n, cursor, action);
    }

    /**
     * {@code s[i], s[j] = s[j], s[i]}.
     *
     * @return this
     * @throws IndexOutOfBoundsException if an index is outside the slice
     */
    public StructSlice swap(long i, long j) {
        checkOpen();
        StructEdit.exchange(this, checkIndex(i), checkIndex(j));
        return this;
    }

    /**
     * Sorts by a field, in ascending order. Equal elements may change places. It is a radix sort that borrows memory
     * for a copy of the slice from the arena. If that cannot spare it, it sorts in place, more slowly.
     *
     * @return this
     * @throws IllegalArgumentException if the field is of another layout, or has an open index
     */
    public StructSlice sort(StructField field) {
        return sortFunc(field);
    }

    /**
     * As {@link #sort}, but equal elements keep their order.
     *
     * @return this
     * @throws IllegalArgumentException if the field is of another layout, or has an open index
     */
    public StructSlice sortStable(StructField field) {
        return sortStableFunc(field);
    }

    /**
     * {@code slices.SortFunc(s, order)}: in place, in O(n log n) time at worst. Equal elements may change places.
     *
     * @return this
     */
    public StructSlice sortFunc(StructComparator order) {
        StructOrder.sort(this, order, false);
        return this;
    }

    /**
     * {@code slices.SortStableFunc(s, order)}: keeps equal elements in order, in O(n log n) time at worst. It borrows a
     * little over half the slice's size from the arena. If that has none to spare it merges in place, with
     * O(n log&sup2; n) moves.
     *
     * @return this
     */
    public StructSlice sortStableFunc(StructComparator order) {
        StructOrder.sort(this, order, true);
        return this;
    }

    /** {@return {@code slices.IsSortedFunc(s, order)}} */
    public boolean isSortedFunc(StructComparator order) {
        return StructSearch.isSorted(this, order);
    }

    /**
     * {@code slices.MinFunc(s, order)}.
     *
     * @return the index of the first least element
     * @throws java.util.NoSuchElementException if the slice is empty
     */
    public long minFunc(StructComparator order) {
        return StructSearch.extreme(this, order, -1);
    }

    /**
     * {@code slices.MaxFunc(s, order)}.
     *
     * @return the index of the first greatest element
     * @throws java.util.NoSuchElementException if the slice is empty
     */
    public long maxFunc(StructComparator order) {
        return StructSearch.extreme(this, order, 1);
    }

    /**
     * {@code slices.BinarySearchFunc(s, target, probe)}, on a slice sorted as the probe expects. To search by one
     * field, use its handle's {@code binarySearch}.
     *
     * @param target passed on to the probe
     * @return the first match, or {@code -i - 1} if the target belongs at {@code i}
     */
    public long binarySearchFunc(long target, StructProbe probe) {
        return StructOrder.binarySearch(this, target, probe);
    }

    /**
     * {@code slices.BinarySearchFunc(s, targets[index], order)}, on a slice sorted by that order.
     *
     * @return the first match, or {@code -i - 1} if the target belongs at {@code i}
     * @throws IndexOutOfBoundsException if the index is outside {@code targets}
     */
    public long binarySearchFunc(StructSlice targets, long index, StructComparator order) {
        return StructOrder.binarySearch(this, targets, index, order);
    }

    /** {@return {@code slices.IndexFunc(s, predicate)}: the first index that passes, or -1} */
    public long indexFunc(StructPredicate predicate) {
        return StructSearch.indexFunc(this, predicate);
    }

    /** {@return {@code slices.ContainsFunc(s, predicate)}} */
    public boolean containsFunc(StructPredicate predicate) {
        return indexFunc(predicate) >= 0;
    }

    /** {@return {@code slices.EqualFunc(s, other, equality)}; the layouts may differ} */
    public boolean equalFunc(StructSlice other, StructEquality equality) {
        return StructSearch.equal(this, other, equality);
    }

    /** {@return {@code slices.CompareFunc(s, other, order)}: the first result that is not 0, or else the lengths' order} */
    public int compareFunc(StructSlice other, StructComparator order) {
        return StructSearch.compare(this, other, order);
    }

    /**
     * {@code s = slices.DeleteFunc(s, predicate)}: removes the elements that pass, and zeroes the vacated tail. If the
     * predicate throws, those that had passed are removed and the rest stay in order.
     *
     * @return this
     */
    public StructSlice deleteFunc(StructPredicate predicate) {
        StructEdit.deleteFunc(this, predicate);
        return this;
    }

    /**
     * {@code s = slices.CompactFunc(s, equality)}: keeps the first of each run, and zeroes the vacated tail. If the
     * callback throws, the repeats found so far are removed and the rest stay in order.
     *
     * @param equality gets an element, and then the one that stood before it
     * @return this
     */
    public StructSlice dedupFunc(StructEquality equality) {
        StructEdit.dedupFunc(this, equality);
        return this;
    }

    /**
     * {@code slices.Reverse(s)}.
     *
     * @return this
     */
    public StructSlice reverse() {
        return reverse(0, len());
    }

    /**
     * Reverses {@code [from, to)}.
     *
     * @return this
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= len}
     */
    public StructSlice reverse(long from, long to) {
        checkRange(from, to);
        // A slice of zero-size elements may be too long to loop over.
        for (long i = from, j = type.size == 0 ? from : to - 1; i < j; i++, j--) {
            StructEdit.exchange(this, i, j);
        }
        return this;
    }

    /**
     * Sets this slice to {@code source[order[0]], source[order[1]], ...}, in its own block if the capacity allows.
     *
     * @param source a slice of any arena, which may overlap this one
     * @param order indices of the source, which may repeat
     * @return this
     * @throws IndexOutOfBoundsException if an index is outside the source
     * @throws IllegalArgumentException if the source has a different layout
     */
    public StructSlice gather(StructSlice source, LongSlice order) {
        return Columns.gather(this, source, order);
    }

    /**
     * As {@link #gather(StructSlice, LongSlice)}, for indices that are {@code int}s.
     *
     * @param source a slice of any arena, which may overlap this one
     * @param order indices of the source, which may repeat
     * @return this
     * @since 0.3.0
     */
    public StructSlice gather(StructSlice source, IntSlice order) {
        return Columns.gather(this, source, order);
    }

    @Override
    @CheckReturnValue
    public StructSlice alias() {
        return (StructSlice) super.alias();
    }

    @Override
    @CheckReturnValue
    public StructSlice slice(long lo) {
        return (StructSlice) super.slice(lo);
    }

    @Override
    @CheckReturnValue
    public StructSlice slice(long lo, long hi) {
        return (StructSlice) super.slice(lo, hi);
    }

    @Override
    @CheckReturnValue
    public StructSlice slice(long lo, long hi, long max) {
        return (StructSlice) super.slice(lo, hi, max);
    }

    @Override
    @CheckReturnValue
    public StructSlice copy() {
        return (StructSlice) super.copy();
    }

    @Override
    @CheckReturnValue
    public StructSlice copy(SliceArena arena) {
        return (StructSlice) super.copy(arena);
    }

    @Override
    @CheckReturnValue
    public StructSlice copy(SliceScope scope) {
        return (StructSlice) super.copy(scope);
    }

    @Override
    public StructSlice clear() {
        return (StructSlice) super.clear();
    }

    @Override
    public StructSlice remake(long len) {
        return (StructSlice) super.remake(len);
    }

    @Override
    public StructSlice remake(long len, long cap) {
        return (StructSlice) super.remake(len, cap);
    }

    @Override
    public StructSlice reslice(long lo) {
        return (StructSlice) super.reslice(lo);
    }

    @Override
    public StructSlice reslice(long lo, long hi) {
        return (StructSlice) super.reslice(lo, hi);
    }

    @Override
    public StructSlice reslice(long lo, long hi, long max) {
        return (StructSlice) super.reslice(lo, hi, max);
    }

    @Override
    public StructSlice extend(long n) {
        return (StructSlice) super.extend(n);
    }

    @Override
    public StructSlice grow(long n) {
        return (StructSlice) super.grow(n);
    }

    @Override
    public StructSlice discardFront(long n) {
        return (StructSlice) super.discardFront(n);
    }

    @Override
    public StructSlice clip() {
        return (StructSlice) super.clip();
    }

    @Override
    public StructSlice shrink() {
        return (StructSlice) super.shrink();
    }

    @Override
    public StructSlice view(Slice source, long from, long to) {
        return (StructSlice) super.view(source, from, to);
    }

    @Override
    public StructSlice delete(long i, long j) {
        return (StructSlice) super.delete(i, j);
    }

    @Override
    public StructSlice zero() {
        return (StructSlice) super.zero();
    }

    @Override
    public StructSlice release() {
        return (StructSlice) super.release();
    }

    @Override
    StructSlice newHeader(SliceArena arena, @Nullable SliceScope scope) {
        return new StructSlice(arena, scope, type);
    }

    @Override
    StructSlice sibling() {
        return (StructSlice) super.sibling();
    }

    @Override
    void print(StringBuilder text, long index) {
        try {
            GoFormat.print(text, type.layout, chunk.segment(), offsetOf(index));
        } catch (RuntimeException e) {
            throw chunk.explain(e);
        }
    }

    /** The whole of an append that cannot simply store, so that nothing of the fast path must outlive the call. */
    @SuppressWarnings("serial") // It has no instance.
    private abstract static class SlowPath extends OutOfLine {
        static long appendZero(StructSlice s) {
            return extendByOne(s);
        }

        private static long extendByOne(StructSlice s) {
            return Builtins.extend(s, 1).length() - 1;
        }
    }
}
