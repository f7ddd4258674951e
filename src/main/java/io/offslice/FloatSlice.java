// Generated from DoubleSlice.java by ./run generate. Do not edit.
package io.offslice;

import com.google.errorprone.annotations.CheckReturnValue;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code []float32}. {@link Slice} has the rules that all slices share.
 *
 * {@snippet :
 * try (var s = FloatSlice.nil(arena)) {
 *     s.append(1).append(2).append(3);
 *     for (long i = 0; i < s.len(); i++) {
 *         System.out.println(s.get(i));
 *     }
 * }
 * }
 */
public final class FloatSlice extends Slice {
    private static final long BYTES = Float.BYTES;
    private static final ElementType TYPE = ElementType.of(ValueLayout.JAVA_FLOAT);

    /** An order of elements. */
    @FunctionalInterface
    public interface Comparator {
        /** {@return a negative number, zero or a positive one as {@code a} goes before, ties with or follows {@code b}} */
        int compare(float a, float b);
    }

    private FloatSlice(SliceArena arena, @Nullable SliceScope scope) {
        super(arena, scope, TYPE);
    }

    /**
     * {@code var s []float32}.
     *
     * @param arena where blocks come from
     * @return a new nil header
     */
    @CheckReturnValue
    public static FloatSlice nil(SliceArena arena) {
        return new FloatSlice(arena, null);
    }

    /**
     * {@code make([]float32, len)}.
     *
     * @param arena where blocks come from
     * @param len the length and capacity
     * @return a new header over zeroes
     * @throws IllegalArgumentException if {@code len} is negative or too large
     */
    @CheckReturnValue
    public static FloatSlice make(SliceArena arena, long len) {
        return nil(arena).remake(len);
    }

    /**
     * {@code make([]float32, len, cap)}.
     *
     * @param arena where blocks come from
     * @param len the length
     * @param cap the capacity, exactly
     * @return a new header over zeroes
     * @throws IllegalArgumentException unless {@code 0 <= len <= cap}, or if {@code cap} is too large
     */
    @CheckReturnValue
    public static FloatSlice make(SliceArena arena, long len, long cap) {
        return nil(arena).remake(len, cap);
    }

    /**
     * {@code []float32{values}}. It is never nil.
     *
     * @param arena where blocks come from
     * @param values the elements
     * @return a new header whose capacity is its length
     */
    @CheckReturnValue
    public static FloatSlice of(SliceArena arena, float... values) {
        return make(arena, 0, values.length).appendAll(values);
    }

    /**
     * {@code var s []float32}, in a scope.
     *
     * @param scope the scope that will release it
     * @return a new nil header
     */
    @CheckReturnValue
    public static FloatSlice nil(SliceScope scope) {
        return new FloatSlice(scope.arena, scope);
    }

    /**
     * {@code make([]float32, len)}, in a scope.
     *
     * @param scope the scope that will release it
     * @param len the length and capacity
     * @return a new header over zeroes
     * @throws IllegalArgumentException if {@code len} is negative or too large
     */
    @CheckReturnValue
    public static FloatSlice make(SliceScope scope, long len) {
        return nil(scope).remake(len);
    }

    /**
     * {@code make([]float32, len, cap)}, in a scope.
     *
     * @param scope the scope that will release it
     * @param len the length
     * @param cap the capacity, exactly
     * @return a new header over zeroes
     * @throws IllegalArgumentException unless {@code 0 <= len <= cap}, or if {@code cap} is too large
     */
    @CheckReturnValue
    public static FloatSlice make(SliceScope scope, long len, long cap) {
        return nil(scope).remake(len, cap);
    }

    /**
     * {@code []float32{values}}, in a scope. It is never nil.
     *
     * @param scope the scope that will release it
     * @param values the elements
     * @return a new header whose capacity is its length
     */
    @CheckReturnValue
    public static FloatSlice of(SliceScope scope, float... values) {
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
    public static FloatSlice wrap(SliceArena arena, MemorySegment memory) {
        return Builtins.wrap(nil(arena), memory);
    }

    /**
     * {@code s[index]}.
     *
     * @param index the index
     * @return the element
     * @throws IndexOutOfBoundsException unless {@code 0 <= index < len}
     */
    public float get(long index) {
        return chunk.getFloat(offset + checkIndex(index) * BYTES);
    }

    /**
     * {@code s[index] = value}.
     *
     * @param index the index
     * @param value the element
     * @throws IndexOutOfBoundsException unless {@code 0 <= index < len}
     */
    public void set(long index, float value) {
        chunk.setFloat(offset + checkIndex(index) * BYTES, value);
    }

    /**
     * {@code s = append(s, value)}. Within the capacity it writes to the block, where aliases can see it.
     *
     * @param value the new last element
     * @return this
     */
    public FloatSlice append(float value) {
        long index = len;
        if (index >= cap) {
            Growslice.growslice(this, index + 1);
        }
        chunk.setFloat(offset + index * BYTES, value);
        len = index + 1;
        return this;
    }

    /**
     * {@code s = append(s, values...)}.
     *
     * @param values the new elements
     * @return this
     */
    public FloatSlice appendAll(float... values) {
        long newLen = Builtins.makeRoom(this, values.length);
        Bulk.copyIn(values, 0, chunk, Chunk.FLOAT, offsetOf(len), values.length);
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
    public FloatSlice insert(long i, float value) {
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
    public FloatSlice assign(FloatSlice source) {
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
    public FloatSlice assign(FloatSlice source, long lo) {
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
    public FloatSlice assign(FloatSlice source, long lo, long hi) {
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
    public FloatSlice assign(FloatSlice source, long lo, long hi, long max) {
        return Headers.assign(this, source, lo, hi, max);
    }

    /**
     * {@code s, source = source, nil}: takes over the source's share. Moving from itself does nothing.
     *
     * @param source a slice of this arena
     * @return this
     * @throws IllegalArgumentException if the other slice has a different arena
     */
    public FloatSlice moveFrom(FloatSlice source) {
        return Headers.move(this, source);
    }

    /**
     * {@code s, other = other, s}.
     *
     * @param other a slice of this arena
     * @return this
     * @throws IllegalArgumentException if the other slice has a different arena
     */
    public FloatSlice swap(FloatSlice other) {
        return Headers.swap(this, other);
    }

    /**
     * {@code s = append(s, source...)}.
     *
     * @param source a slice of any arena, which may overlap this one
     * @return this
     */
    public FloatSlice appendAll(FloatSlice source) {
        return Builtins.append(this, source);
    }

    /**
     * {@code copy(s, source)}.
     *
     * @param source a slice of any arena, which may overlap this one
     * @return how many elements were copied: the lesser of the two lengths
     */
    public long copyFrom(FloatSlice source) {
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
    public FloatSlice insertAll(long i, FloatSlice source) {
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
    public FloatSlice replace(long i, long j, FloatSlice source) {
        return Splice.replace(this, i, j, source);
    }

    /**
     * {@code s = slices.Compact(s)}: keeps the first of each run of {@code ==} elements, and zeroes those it vacates.
     *
     * @return this
     */
    public FloatSlice dedup() {
        return FloatEdit.dedup(this);
    }

    /**
     * {@code slices.Reverse(s)}.
     *
     * @return this
     */
    public FloatSlice reverse() {
        FloatEdit.reverse(this, 0, len());
        return this;
    }

    /**
     * {@code slices.Sort(s)}: sorts in the natural order, in place.
     *
     * @return this
     */
    public FloatSlice sort() {
        FloatSort.sort(this, Natural::compare);
        return this;
    }

    /** {@return {@code slices.IsSorted(s)}: whether the elements are in the natural order} */
    @CheckReturnValue
    public boolean isSorted() {
        return FloatSearch.isSorted(this);
    }

    /** {@return {@code slices.Index(s, value)}: the first index whose element is {@code == value}, or -1} */
    @CheckReturnValue
    public long indexOf(float value) {
        return FloatSearch.indexOf(this, value);
    }

    /** {@return {@code slices.Contains(s, value)}: whether an element is {@code == value}} */
    @CheckReturnValue
    public boolean contains(float value) {
        return indexOf(value) >= 0;
    }

    /**
     * {@code slices.BinarySearch(s, value)}, for a slice in the natural order.
     *
     * @param value what to look for
     * @return the index of the first match, or else {@code -i - 1}, where {@code i} is where the value would go
     */
    @CheckReturnValue
    public long binarySearch(float value) {
        return FloatSearch.binarySearch(this, value);
    }

    /**
     * {@code slices.Equal(s, other)}. Nil equals empty.
     *
     * @param other a slice of any arena
     * @return whether the lengths are the same and each pair of elements is {@code ==}
     */
    @CheckReturnValue
    public boolean contentEquals(FloatSlice other) {
        return FloatSearch.contentEquals(this, other);
    }

    /**
     * {@code slices.Compare(s, other)}: the first pair that differs in the natural order decides, or else the lengths.
     *
     * @param other a slice of any arena
     * @return -1, 0 or 1
     */
    @CheckReturnValue
    public int compare(FloatSlice other) {
        return FloatSearch.compare(this, other);
    }

    /**
     * {@code slices.Min(s)}.
     *
     * @return the least element
     * @throws java.util.NoSuchElementException if the slice is empty
     */
    @CheckReturnValue
    public float min() {
        return FloatSearch.min(this);
    }

    /**
     * {@code slices.Max(s)}.
     *
     * @return the greatest element
     * @throws java.util.NoSuchElementException if the slice is empty
     */
    @CheckReturnValue
    public float max() {
        return FloatSearch.max(this);
    }

    @Override
    @CheckReturnValue
    public FloatSlice alias() {
        return (FloatSlice) super.alias();
    }

    @Override
    @CheckReturnValue
    public FloatSlice slice(long lo) {
        return (FloatSlice) super.slice(lo);
    }

    @Override
    @CheckReturnValue
    public FloatSlice slice(long lo, long hi) {
        return (FloatSlice) super.slice(lo, hi);
    }

    @Override
    @CheckReturnValue
    public FloatSlice slice(long lo, long hi, long max) {
        return (FloatSlice) super.slice(lo, hi, max);
    }

    @Override
    @CheckReturnValue
    public FloatSlice copy() {
        return (FloatSlice) super.copy();
    }

    @Override
    public FloatSlice remake(long len) {
        return (FloatSlice) super.remake(len);
    }

    @Override
    public FloatSlice remake(long len, long cap) {
        return (FloatSlice) super.remake(len, cap);
    }

    @Override
    public FloatSlice reslice(long lo) {
        return (FloatSlice) super.reslice(lo);
    }

    @Override
    public FloatSlice reslice(long lo, long hi) {
        return (FloatSlice) super.reslice(lo, hi);
    }

    @Override
    public FloatSlice reslice(long lo, long hi, long max) {
        return (FloatSlice) super.reslice(lo, hi, max);
    }

    @Override
    public FloatSlice extend(long n) {
        return (FloatSlice) super.extend(n);
    }

    @Override
    public FloatSlice grow(long n) {
        return (FloatSlice) super.grow(n);
    }

    @Override
    public FloatSlice clip() {
        return (FloatSlice) super.clip();
    }

    @Override
    public FloatSlice delete(long i, long j) {
        return (FloatSlice) super.delete(i, j);
    }

    @Override
    public FloatSlice zero() {
        return (FloatSlice) super.zero();
    }

    @Override
    public FloatSlice release() {
        return (FloatSlice) super.release();
    }

    /** {@link #get} for an index that is known to be within the length. */
    float at(long index) {
        return chunk.getFloat(offset + index * BYTES);
    }

    /** {@link #set} for an index that is known to be within the capacity. */
    void put(long index, float value) {
        chunk.setFloat(offset + index * BYTES, value);
    }

    @Override
    FloatSlice sibling() {
        return new FloatSlice(arena, scope);
    }

    @Override
    void print(StringBuilder text, long index) {
        text.append(GoFormat.of(get(index)));
    }
}
