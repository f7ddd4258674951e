package io.offslice;

import com.google.errorprone.annotations.CheckReturnValue;
import io.offslice.internal.memory.Bulk;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code []T} for a {@link MemoryLayout} of any size, zero included. Two layouts are the same when they are equal
 * but for names. {@link Slice} has the rules that all slices share.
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
     * {@code slices.Reverse(s)}.
     *
     * @return this
     */
    public StructSlice reverse() {
        checkOpen();
        // A slice of zero-size elements may be too long to loop over.
        for (long i = 0, j = type.size == 0 ? 0 : len - 1; i < j; i++, j--) {
            Bulk.swap(chunk, offsetOf(i), offsetOf(j), type.size);
        }
        return this;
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
    public StructSlice clip() {
        return (StructSlice) super.clip();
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
    StructSlice sibling() {
        return new StructSlice(arena, scope, type);
    }

    @Override
    void print(StringBuilder text, long index) {
        GoFormat.print(text, type.layout, chunk.segment(), offsetOf(index));
    }
}
