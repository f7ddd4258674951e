// Generated from DoubleSlice.java by ./run generate. Do not edit.
package io.offslice;

import com.google.errorprone.annotations.CheckReturnValue;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code []int64}. {@link Slice} has the rules that all slices share.
 *
 * {@snippet :
 * try (var s = LongSlice.nil(arena)) {
 *     s.append(1).append(2).append(3);
 *     for (long i = 0; i < s.len(); i++) {
 *         System.out.println(s.get(i));
 *     }
 * }
 * }
 */
public final class LongSlice extends Slice {
    private static final long BYTES = Long.BYTES;
    private static final ElementType TYPE = ElementType.of(ValueLayout.JAVA_LONG);

    /** An order of elements. */
    @FunctionalInterface
    public interface Comparator {
        /** {@return a negative number, zero or a positive one as {@code a} goes before, ties with or follows {@code b}} */
        int compare(long a, long b);
    }

    private LongSlice(SliceArena arena, @Nullable SliceScope scope) {
        super(arena, scope, TYPE);
    }

    /**
     * {@code var s []int64}.
     *
     * @param arena where blocks come from
     * @return a new nil header
     */
    @CheckReturnValue
    public static LongSlice nil(SliceArena arena) {
        return new LongSlice(arena, null);
    }

    /**
     * {@code make([]int64, len)}.
     *
     * @param arena where blocks come from
     * @param len the length and capacity
     * @return a new header over zeroes
     * @throws IllegalArgumentException if {@code len} is negative or too large
     */
    @CheckReturnValue
    public static LongSlice make(SliceArena arena, long len) {
        return nil(arena).remake(len);
    }

    /**
     * {@code make([]int64, len, cap)}.
     *
     * @param arena where blocks come from
     * @param len the length
     * @param cap the capacity, exactly
     * @return a new header over zeroes
     * @throws IllegalArgumentException unless {@code 0 <= len <= cap}, or if {@code cap} is too large
     */
    @CheckReturnValue
    public static LongSlice make(SliceArena arena, long len, long cap) {
        return nil(arena).remake(len, cap);
    }

    /**
     * {@code []int64{values}}. It is never nil.
     *
     * @param arena where blocks come from
     * @param values the elements
     * @return a new header whose capacity is its length
     */
    @CheckReturnValue
    public static LongSlice of(SliceArena arena, long... values) {
        return make(arena, 0, values.length).appendAll(values);
    }

    /**
     * {@code var s []int64}, in a scope.
     *
     * @param scope the scope that will release it
     * @return a new nil header
     */
    @CheckReturnValue
    public static LongSlice nil(SliceScope scope) {
        return new LongSlice(scope.arena, scope);
    }

    /**
     * {@code make([]int64, len)}, in a scope.
     *
     * @param scope the scope that will release it
     * @param len the length and capacity
     * @return a new header over zeroes
     * @throws IllegalArgumentException if {@code len} is negative or too large
     */
    @CheckReturnValue
    public static LongSlice make(SliceScope scope, long len) {
        return nil(scope).remake(len);
    }

    /**
     * {@code make([]int64, len, cap)}, in a scope.
     *
     * @param scope the scope that will release it
     * @param len the length
     * @param cap the capacity, exactly
     * @return a new header over zeroes
     * @throws IllegalArgumentException unless {@code 0 <= len <= cap}, or if {@code cap} is too large
     */
    @CheckReturnValue
    public static LongSlice make(SliceScope scope, long len, long cap) {
        return nil(scope).remake(len, cap);
    }

    /**
     * {@code []int64{values}}, in a scope. It is never nil.
     *
     * @param scope the scope that will release it
     * @param values the elements
     * @return a new header whose capacity is its length
     */
    @CheckReturnValue
    public static LongSlice of(SliceScope scope, long... values) {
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
    public static LongSlice wrap(SliceArena arena, MemorySegment memory) {
        return Builtins.wrap(nil(arena), memory);
    }

    /**
     * {@code s[index]}.
     *
     * @param index the index
     * @return the element
     * @throws IndexOutOfBoundsException unless {@code 0 <= index < len}
     */
    public long get(long index) {
        return chunk.getLong(offset + checkIndex(index) * BYTES);
    }

    /**
     * {@code s[index] = value}.
     *
     * @param index the index
     * @param value the element
     * @throws IndexOutOfBoundsException unless {@code 0 <= index < len}
     */
    public void set(long index, long value) {
        chunk.setLong(offset + checkIndex(index) * BYTES, value);
    }

    /**
     * {@code s = append(s, value)}. Within the capacity it writes to the block, where aliases can see it.
     *
     * @param value the new last element
     * @return this
     */
    public LongSlice append(long value) {
        long index = len;
        if (index >= cap) {
            Growslice.growslice(this, index + 1);
        }
        chunk.setLong(offset + index * BYTES, value);
        len = index + 1;
        return this;
    }

    /**
     * {@code s = append(s, values...)}.
     *
     * @param values the new elements
     * @return this
     */
    public LongSlice appendAll(long... values) {
        long newLen = Builtins.makeRoom(this, values.length);
        Bulk.copyIn(values, 0, chunk, Chunk.LONG, offsetOf(len), values.length);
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
    public LongSlice insert(long i, long value) {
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
    public LongSlice assign(LongSlice source) {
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
    public LongSlice assign(LongSlice source, long lo) {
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
    public LongSlice assign(LongSlice source, long lo, long hi) {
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
    public LongSlice assign(LongSlice source, long lo, long hi, long max) {
        return Headers.assign(this, source, lo, hi, max);
    }

    /**
     * {@code s, source = source, nil}: takes over the source's share. Moving from itself does nothing.
     *
     * @param source a slice of this arena
     * @return this
     * @throws IllegalArgumentException if the other slice has a different arena
     */
    public LongSlice moveFrom(LongSlice source) {
        return Headers.move(this, source);
    }

    /**
     * {@code s, other = other, s}.
     *
     * @param other a slice of this arena
     * @return this
     * @throws IllegalArgumentException if the other slice has a different arena
     */
    public LongSlice swap(LongSlice other) {
        return Headers.swap(this, other);
    }

    /**
     * {@code s = append(s, source...)}.
     *
     * @param source a slice of any arena, which may overlap this one
     * @return this
     */
    public LongSlice appendAll(LongSlice source) {
        return Builtins.append(this, source);
    }

    /**
     * {@code copy(s, source)}.
     *
     * @param source a slice of any arena, which may overlap this one
     * @return how many elements were copied: the lesser of the two lengths
     */
    public long copyFrom(LongSlice source) {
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
    public LongSlice insertAll(long i, LongSlice source) {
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
    public LongSlice replace(long i, long j, LongSlice source) {
        return Splice.replace(this, i, j, source);
    }

    /**
     * {@code s = slices.Compact(s)}: keeps the first of each run of {@code ==} elements, and zeroes those it vacates.
     *
     * @return this
     */
    public LongSlice dedup() {
        return LongEdit.dedup(this);
    }

    /**
     * {@code slices.Reverse(s)}.
     *
     * @return this
     */
    public LongSlice reverse() {
        LongEdit.reverse(this, 0, len());
        return this;
    }

    /**
     * {@code slices.Sort(s)}: sorts in the natural order, in place.
     *
     * @return this
     */
    public LongSlice sort() {
        LongSort.sort(this, Natural::compare);
        return this;
    }

    /** {@return {@code slices.IsSorted(s)}: whether the elements are in the natural order} */
    @CheckReturnValue
    public boolean isSorted() {
        return LongSearch.isSorted(this);
    }

    /** {@return {@code slices.Index(s, value)}: the first index whose element is {@code == value}, or -1} */
    @CheckReturnValue
    public long indexOf(long value) {
        return LongSearch.indexOf(this, value);
    }

    /** {@return {@code slices.Contains(s, value)}: whether an element is {@code == value}} */
    @CheckReturnValue
    public boolean contains(long value) {
        return indexOf(value) >= 0;
    }

    /**
     * {@code slices.BinarySearch(s, value)}, for a slice in the natural order.
     *
     * @param value what to look for
     * @return the index of the first match, or else {@code -i - 1}, where {@code i} is where the value would go
     */
    @CheckReturnValue
    public long binarySearch(long value) {
        return LongSearch.binarySearch(this, value);
    }

    /**
     * {@code slices.Equal(s, other)}. Nil equals empty.
     *
     * @param other a slice of any arena
     * @return whether the lengths are the same and each pair of elements is {@code ==}
     */
    @CheckReturnValue
    public boolean contentEquals(LongSlice other) {
        return LongSearch.contentEquals(this, other);
    }

    /**
     * {@code slices.Compare(s, other)}: the first pair that differs in the natural order decides, or else the lengths.
     *
     * @param other a slice of any arena
     * @return -1, 0 or 1
     */
    @CheckReturnValue
    public int compare(LongSlice other) {
        return LongSearch.compare(this, other);
    }

    /**
     * {@code slices.Min(s)}.
     *
     * @return the least element
     * @throws java.util.NoSuchElementException if the slice is empty
     */
    @CheckReturnValue
    public long min() {
        return LongSearch.min(this);
    }

    /**
     * {@code slices.Max(s)}.
     *
     * @return the greatest element
     * @throws java.util.NoSuchElementException if the slice is empty
     */
    @CheckReturnValue
    public long max() {
        return LongSearch.max(this);
    }

    @Override
    @CheckReturnValue
    public LongSlice alias() {
        return (LongSlice) super.alias();
    }

    @Override
    @CheckReturnValue
    public LongSlice slice(long lo) {
        return (LongSlice) super.slice(lo);
    }

    @Override
    @CheckReturnValue
    public LongSlice slice(long lo, long hi) {
        return (LongSlice) super.slice(lo, hi);
    }

    @Override
    @CheckReturnValue
    public LongSlice slice(long lo, long hi, long max) {
        return (LongSlice) super.slice(lo, hi, max);
    }

    @Override
    @CheckReturnValue
    public LongSlice copy() {
        return (LongSlice) super.copy();
    }

    @Override
    public LongSlice remake(long len) {
        return (LongSlice) super.remake(len);
    }

    @Override
    public LongSlice remake(long len, long cap) {
        return (LongSlice) super.remake(len, cap);
    }

    @Override
    public LongSlice reslice(long lo) {
        return (LongSlice) super.reslice(lo);
    }

    @Override
    public LongSlice reslice(long lo, long hi) {
        return (LongSlice) super.reslice(lo, hi);
    }

    @Override
    public LongSlice reslice(long lo, long hi, long max) {
        return (LongSlice) super.reslice(lo, hi, max);
    }

    @Override
    public LongSlice extend(long n) {
        return (LongSlice) super.extend(n);
    }

    @Override
    public LongSlice grow(long n) {
        return (LongSlice) super.grow(n);
    }

    @Override
    public LongSlice clip() {
        return (LongSlice) super.clip();
    }

    @Override
    public LongSlice delete(long i, long j) {
        return (LongSlice) super.delete(i, j);
    }

    @Override
    public LongSlice zero() {
        return (LongSlice) super.zero();
    }

    @Override
    public LongSlice release() {
        return (LongSlice) super.release();
    }

    /** {@link #get} for an index that is known to be within the length. */
    long at(long index) {
        return chunk.getLong(offset + index * BYTES);
    }

    /** {@link #set} for an index that is known to be within the capacity. */
    void put(long index, long value) {
        chunk.setLong(offset + index * BYTES, value);
    }

    @Override
    LongSlice sibling() {
        return new LongSlice(arena, scope);
    }

    @Override
    void print(StringBuilder text, long index) {
        text.append(GoFormat.of(get(index)));
    }
}
