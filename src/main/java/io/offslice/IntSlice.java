// Generated from DoubleSlice.java by ./run generate. Do not edit.
package io.offslice;

import com.google.errorprone.annotations.CheckReturnValue;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code []int32}. {@link Slice} has the rules that all slices share.
 *
 * {@snippet :
 * try (var s = IntSlice.nil(arena)) {
 *     s.append(1).append(2).append(3);
 *     for (long i = 0; i < s.len(); i++) {
 *         System.out.println(s.get(i));
 *     }
 * }
 * }
 */
public final class IntSlice extends Slice {
    private static final long BYTES = Integer.BYTES;
    private static final ElementType TYPE = ElementType.of(ValueLayout.JAVA_INT);

    /** An order of elements. */
    @FunctionalInterface
    public interface Comparator {
        /** {@return a negative number, zero or a positive one as {@code a} goes before, ties with or follows {@code b}} */
        int compare(int a, int b);
    }

    private IntSlice(SliceArena arena, @Nullable SliceScope scope) {
        super(arena, scope, TYPE);
    }

    /**
     * {@code var s []int32}.
     *
     * @param arena where blocks come from
     * @return a new nil header
     */
    @CheckReturnValue
    public static IntSlice nil(SliceArena arena) {
        return new IntSlice(arena, null);
    }

    /**
     * {@code make([]int32, len)}.
     *
     * @param arena where blocks come from
     * @param len the length and capacity
     * @return a new header over zeroes
     * @throws IllegalArgumentException if {@code len} is negative or too large
     */
    @CheckReturnValue
    public static IntSlice make(SliceArena arena, long len) {
        return nil(arena).remake(len);
    }

    /**
     * {@code make([]int32, len, cap)}.
     *
     * @param arena where blocks come from
     * @param len the length
     * @param cap the capacity, exactly
     * @return a new header over zeroes
     * @throws IllegalArgumentException unless {@code 0 <= len <= cap}, or if {@code cap} is too large
     */
    @CheckReturnValue
    public static IntSlice make(SliceArena arena, long len, long cap) {
        return nil(arena).remake(len, cap);
    }

    /**
     * {@code []int32{values}}. It is never nil.
     *
     * @param arena where blocks come from
     * @param values the elements
     * @return a new header whose capacity is its length
     */
    @CheckReturnValue
    public static IntSlice of(SliceArena arena, int... values) {
        return make(arena, 0, values.length).appendAll(values);
    }

    /**
     * {@code var s []int32}, in a scope.
     *
     * @param scope the scope that will release it
     * @return a new nil header
     */
    @CheckReturnValue
    public static IntSlice nil(SliceScope scope) {
        return new IntSlice(scope.arena, scope);
    }

    /**
     * {@code make([]int32, len)}, in a scope.
     *
     * @param scope the scope that will release it
     * @param len the length and capacity
     * @return a new header over zeroes
     * @throws IllegalArgumentException if {@code len} is negative or too large
     */
    @CheckReturnValue
    public static IntSlice make(SliceScope scope, long len) {
        return nil(scope).remake(len);
    }

    /**
     * {@code make([]int32, len, cap)}, in a scope.
     *
     * @param scope the scope that will release it
     * @param len the length
     * @param cap the capacity, exactly
     * @return a new header over zeroes
     * @throws IllegalArgumentException unless {@code 0 <= len <= cap}, or if {@code cap} is too large
     */
    @CheckReturnValue
    public static IntSlice make(SliceScope scope, long len, long cap) {
        return nil(scope).remake(len, cap);
    }

    /**
     * {@code []int32{values}}, in a scope. It is never nil.
     *
     * @param scope the scope that will release it
     * @param values the elements
     * @return a new header whose capacity is its length
     */
    @CheckReturnValue
    public static IntSlice of(SliceScope scope, int... values) {
        return make(scope, 0, values.length).appendAll(values);
    }

    /**
     * {@code array[:]}: a slice over memory that the caller owns, such as a mapped file. The arena never frees it,
     * and growth moves the elements into the arena. The slice is usable while both the memory and the arena are.
     *
     * @param arena where blocks come from if the slice grows
     * @param memory a native segment; if it is read-only, so is the slice until it moves
     * @return a new header whose length and capacity cover the memory
     * @throws IllegalArgumentException if the segment is on the heap, misaligned, or not a whole number of elements
     */
    @CheckReturnValue
    public static IntSlice wrap(SliceArena arena, MemorySegment memory) {
        return Builtins.wrap(nil(arena), memory);
    }

    /**
     * {@code s[index]}.
     *
     * @param index the index
     * @return the element
     * @throws IndexOutOfBoundsException unless {@code 0 <= index < len}
     */
    public int get(long index) {
        return chunk.getInt(offset + checkIndex(index) * BYTES);
    }

    /**
     * {@code s[index] = value}.
     *
     * @param index the index
     * @param value the element
     * @throws IndexOutOfBoundsException unless {@code 0 <= index < len}
     */
    public void set(long index, int value) {
        chunk.setInt(offset + checkIndex(index) * BYTES, value);
    }

    /**
     * {@code s = append(s, value)}. Within the capacity it writes to the block, where aliases can see it.
     *
     * @param value the new last element
     * @return this
     */
    public IntSlice append(int value) {
        long index = len;
        if (index >= cap) {
            Growslice.growslice(this, index + 1);
        }
        chunk.setInt(offset + index * BYTES, value);
        len = index + 1;
        return this;
    }

    /**
     * {@code s = append(s, values...)}.
     *
     * @param values the new elements
     * @return this
     */
    public IntSlice appendAll(int... values) {
        long newLen = Builtins.makeRoom(this, values.length);
        Bulk.copyIn(values, 0, chunk, Chunk.INT, offsetOf(len), values.length);
        len = newLen;
        return this;
    }

    /**
     * {@code s = slices.Insert(s, i, value)}. It takes time in proportion to the elements from {@code i} on.
     *
     * @param i where the element goes
     * @param value the element
     * @return this
     * @throws IndexOutOfBoundsException unless {@code 0 <= i <= len}
     */
    public IntSlice insert(long i, int value) {
        Splice.insertGap(this, i, 1);
        set(i, value);
        return this;
    }

    /**
     * {@code s = source}.
     *
     * @param source any slice of this arena, this one included
     * @return this
     * @throws IllegalArgumentException if the other slice has a different arena
     */
    public IntSlice assign(IntSlice source) {
        return Headers.assign(this, source, 0);
    }

    /**
     * {@code s = source[lo:]}.
     *
     * @param source any slice of this arena, this one included
     * @param lo the first index
     * @return this
     * @throws IndexOutOfBoundsException unless {@code 0 <= lo <= source.len}
     * @throws IllegalArgumentException if the other slice has a different arena
     */
    public IntSlice assign(IntSlice source, long lo) {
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
     * @throws IllegalArgumentException if the other slice has a different arena
     */
    public IntSlice assign(IntSlice source, long lo, long hi) {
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
     * @throws IllegalArgumentException if the other slice has a different arena
     */
    public IntSlice assign(IntSlice source, long lo, long hi, long max) {
        return Headers.assign(this, source, lo, hi, max);
    }

    /**
     * {@code s, source = source, nil}: takes over the source's share. Moving from itself does nothing.
     *
     * @param source a slice of this arena
     * @return this
     * @throws IllegalArgumentException if the other slice has a different arena
     */
    public IntSlice moveFrom(IntSlice source) {
        return Headers.move(this, source);
    }

    /**
     * {@code s, other = other, s}.
     *
     * @param other a slice of this arena
     * @return this
     * @throws IllegalArgumentException if the other slice has a different arena
     */
    public IntSlice swap(IntSlice other) {
        return Headers.swap(this, other);
    }

    /**
     * {@code s = append(s, source...)}.
     *
     * @param source a slice of any arena, which may overlap this one
     * @return this
     */
    public IntSlice appendAll(IntSlice source) {
        return Builtins.append(this, source);
    }

    /**
     * {@code copy(s, source)}.
     *
     * @param source a slice of any arena, which may overlap this one
     * @return how many elements were copied: the lesser of the two lengths
     */
    public long copyFrom(IntSlice source) {
        return Builtins.slicecopy(this, source);
    }

    /**
     * {@code s = slices.Insert(s, i, source...)}. It takes time in proportion to the elements from {@code i} on.
     *
     * @param i where the first new element goes
     * @param source a slice of any arena, which may overlap this one
     * @return this
     * @throws IndexOutOfBoundsException unless {@code 0 <= i <= len}
     */
    public IntSlice insertAll(long i, IntSlice source) {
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
     */
    public IntSlice replace(long i, long j, IntSlice source) {
        return Splice.replace(this, i, j, source);
    }

    /**
     * {@code s = slices.Compact(s)}: keeps the first of each run of {@code ==} elements, and zeroes those it vacates.
     *
     * @return this
     */
    public IntSlice dedup() {
        return IntEdit.dedup(this);
    }

    /**
     * {@code slices.Reverse(s)}.
     *
     * @return this
     */
    public IntSlice reverse() {
        IntEdit.reverse(this, 0, len());
        return this;
    }

    /**
     * {@code slices.Sort(s)}: sorts in the natural order, in place.
     *
     * @return this
     */
    public IntSlice sort() {
        IntSort.sort(this, Natural::compare);
        return this;
    }

    /** {@return {@code slices.IsSorted(s)}: whether the elements are in the natural order} */
    @CheckReturnValue
    public boolean isSorted() {
        return IntSearch.isSorted(this);
    }

    /** {@return {@code slices.Index(s, value)}: the first index whose element is {@code == value}, or -1} */
    @CheckReturnValue
    public long indexOf(int value) {
        return IntSearch.indexOf(this, value);
    }

    /** {@return {@code slices.Contains(s, value)}: whether an element is {@code == value}} */
    @CheckReturnValue
    public boolean contains(int value) {
        return indexOf(value) >= 0;
    }

    /**
     * {@code slices.BinarySearch(s, value)}, for a slice in the natural order.
     *
     * @param value what to look for
     * @return the index of the first match, or else {@code -i - 1}, where {@code i} is where the value would go
     */
    @CheckReturnValue
    public long binarySearch(int value) {
        return IntSearch.binarySearch(this, value);
    }

    /**
     * {@code slices.Equal(s, other)}. Nil equals empty.
     *
     * @param other a slice of any arena
     * @return whether the lengths are the same and each pair of elements is {@code ==}
     */
    @CheckReturnValue
    public boolean contentEquals(IntSlice other) {
        return IntSearch.contentEquals(this, other);
    }

    /**
     * {@code slices.Compare(s, other)}: the first pair that differs in the natural order decides, or else the lengths.
     *
     * @param other a slice of any arena
     * @return -1, 0 or 1
     */
    @CheckReturnValue
    public int compare(IntSlice other) {
        return IntSearch.compare(this, other);
    }

    /**
     * {@code slices.Min(s)}.
     *
     * @return the least element
     * @throws java.util.NoSuchElementException if the slice is empty
     */
    @CheckReturnValue
    public int min() {
        return IntSearch.min(this);
    }

    /**
     * {@code slices.Max(s)}.
     *
     * @return the greatest element
     * @throws java.util.NoSuchElementException if the slice is empty
     */
    @CheckReturnValue
    public int max() {
        return IntSearch.max(this);
    }

    @Override
    @CheckReturnValue
    public IntSlice alias() {
        return (IntSlice) super.alias();
    }

    @Override
    @CheckReturnValue
    public IntSlice slice(long lo) {
        return (IntSlice) super.slice(lo);
    }

    @Override
    @CheckReturnValue
    public IntSlice slice(long lo, long hi) {
        return (IntSlice) super.slice(lo, hi);
    }

    @Override
    @CheckReturnValue
    public IntSlice slice(long lo, long hi, long max) {
        return (IntSlice) super.slice(lo, hi, max);
    }

    @Override
    @CheckReturnValue
    public IntSlice copy() {
        return (IntSlice) super.copy();
    }

    @Override
    public IntSlice remake(long len) {
        return (IntSlice) super.remake(len);
    }

    @Override
    public IntSlice remake(long len, long cap) {
        return (IntSlice) super.remake(len, cap);
    }

    @Override
    public IntSlice reslice(long lo) {
        return (IntSlice) super.reslice(lo);
    }

    @Override
    public IntSlice reslice(long lo, long hi) {
        return (IntSlice) super.reslice(lo, hi);
    }

    @Override
    public IntSlice reslice(long lo, long hi, long max) {
        return (IntSlice) super.reslice(lo, hi, max);
    }

    @Override
    public IntSlice extend(long n) {
        return (IntSlice) super.extend(n);
    }

    @Override
    public IntSlice grow(long n) {
        return (IntSlice) super.grow(n);
    }

    @Override
    public IntSlice clip() {
        return (IntSlice) super.clip();
    }

    @Override
    public IntSlice delete(long i, long j) {
        return (IntSlice) super.delete(i, j);
    }

    @Override
    public IntSlice zero() {
        return (IntSlice) super.zero();
    }

    @Override
    public IntSlice release() {
        return (IntSlice) super.release();
    }

    /** {@link #get} for an index that is known to be within the length. */
    int at(long index) {
        return chunk.getInt(offset + index * BYTES);
    }

    /** {@link #set} for an index that is known to be within the capacity. */
    void put(long index, int value) {
        chunk.setInt(offset + index * BYTES, value);
    }

    @Override
    IntSlice sibling() {
        return new IntSlice(arena, scope);
    }

    @Override
    void print(StringBuilder text, long index) {
        text.append(GoFormat.of(get(index)));
    }
}
