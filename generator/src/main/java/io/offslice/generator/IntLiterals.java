package io.offslice.generator;

import static io.offslice.ShortSlice.make;

import com.google.errorprone.annotations.CheckReturnValue;
import io.offslice.ShortSlice;
import io.offslice.ShortSlice.Comparator;
import io.offslice.SliceArena;
import io.offslice.SliceMap;
import io.offslice.SliceScope;
import io.offslice.SliceTable;
import io.offslice.internal.element.Literals;

/**
 * The master of the overloads that take an {@code int}, which byte and short slices have because Java has no literals
 * of their types. It is compiled and never run: the abstract methods stand for the slice's own.
 */
abstract class IntLiterals {
    abstract ShortSlice of(SliceArena arena, short... values);

    abstract ShortSlice of(SliceScope scope, short... values);

    abstract ShortSlice appendAll(short... values);

    abstract ShortSlice grow(long n);

    abstract void set(long index, short value);

    abstract ShortSlice append(short value);

    abstract void appendTo(SliceTable<ShortSlice> table, long row, short value);

    abstract void appendTo(SliceMap<ShortSlice> map, long key, short value);

    abstract ShortSlice appendWithinCap(short value);

    abstract ShortSlice insert(long i, short value);

    abstract long indexOf(short value);

    abstract boolean contains(short value);

    abstract long binarySearch(short value);

    abstract long binarySearch(short value, long from, long to);

    abstract long binarySearchFunc(short target, Comparator order);

    abstract ShortSlice fill(short value);

    abstract ShortSlice fill(long from, long to, short value);

    // The generator copies all that follows.

    /**
     * As {@link #of(SliceArena, short...)}, for {@code int} literals.
     *
     * @param arena where blocks come from
     * @param values the elements, signed or unsigned
     * @return a new header whose capacity is its length
     * @throws IllegalArgumentException if a value does not fit a short
     */
    @CheckReturnValue
    public static ShortSlice of(SliceArena arena, int... values) {
        return make(arena, 0, checkLiterals(values)).appendAll(values);
    }

    /**
     * As {@link #of(SliceScope, short...)}, for {@code int} literals.
     *
     * @param scope the scope that will release it
     * @param values the elements, signed or unsigned
     * @return a new header whose capacity is its length
     * @throws IllegalArgumentException if a value does not fit a short
     */
    @CheckReturnValue
    public static ShortSlice of(SliceScope scope, int... values) {
        return make(scope, 0, checkLiterals(values)).appendAll(values);
    }

    /**
     * As {@link #set(long, short)}, for an {@code int} literal.
     *
     * @param index the index
     * @param value the element, signed or unsigned
     * @throws IllegalArgumentException if the value does not fit a short
     */
    public void set(long index, int value) {
        set(index, Literals.toShort(value));
    }

    /**
     * As {@link #append(short)}, for an {@code int} literal.
     *
     * @param value the new last element, signed or unsigned
     * @return this
     * @throws IllegalArgumentException if the value does not fit a short
     */
    public ShortSlice append(int value) {
        return append(Literals.toShort(value));
    }

    /**
     * As {@link #appendWithinCap(short)}, for an {@code int} literal.
     *
     * @param value the new last element, signed or unsigned
     * @return this
     * @throws IllegalArgumentException if the value does not fit a short
     */
    public ShortSlice appendWithinCap(int value) {
        return appendWithinCap(Literals.toShort(value));
    }

    /**
     * As {@link #appendAll(short...)}, for {@code int} literals.
     *
     * @param values the new elements, signed or unsigned
     * @return this
     * @throws IllegalArgumentException if a value does not fit a short
     */
    public ShortSlice appendAll(int... values) {
        ShortSlice grown = grow(checkLiterals(values));
        for (int value : values) {
            append((short) value);
        }
        return grown;
    }

    /**
     * As {@link #insert(long, short)}, for an {@code int} literal.
     *
     * @param i where the element goes
     * @param value the element, signed or unsigned
     * @return this
     * @throws IllegalArgumentException if the value does not fit a short
     */
    public ShortSlice insert(long i, int value) {
        return insert(i, Literals.toShort(value));
    }

    /**
     * As {@link #indexOf(short)}, for an {@code int} literal.
     *
     * @param value the element, signed or unsigned
     * @throws IllegalArgumentException if the value does not fit a short
     */
    @CheckReturnValue
    public long indexOf(int value) {
        return indexOf(Literals.toShort(value));
    }

    /**
     * As {@link #contains(short)}, for an {@code int} literal.
     *
     * @param value the element, signed or unsigned
     * @throws IllegalArgumentException if the value does not fit a short
     */
    @CheckReturnValue
    public boolean contains(int value) {
        return contains(Literals.toShort(value));
    }

    /**
     * As {@link #binarySearch(short)}, for an {@code int} literal.
     *
     * @param value the element, signed or unsigned
     * @throws IllegalArgumentException if the value does not fit a short
     */
    @CheckReturnValue
    public long binarySearch(int value) {
        return binarySearch(Literals.toShort(value));
    }

    /**
     * As {@link #binarySearch(short, long, long)}, for an {@code int} literal.
     *
     * @param value the element, signed or unsigned
     * @throws IllegalArgumentException if the value does not fit a short
     */
    @CheckReturnValue
    public long binarySearch(int value, long from, long to) {
        return binarySearch(Literals.toShort(value), from, to);
    }

    /**
     * As {@link #binarySearchFunc(short, Comparator)}, for an {@code int} literal.
     *
     * @param value the element, signed or unsigned
     * @throws IllegalArgumentException if the value does not fit a short
     */
    @CheckReturnValue
    public long binarySearchFunc(int value, Comparator order) {
        return binarySearchFunc(Literals.toShort(value), order);
    }

    /**
     * As {@link #fill(short)}, for an {@code int} literal.
     *
     * @param value the element, signed or unsigned
     * @throws IllegalArgumentException if the value does not fit a short
     */
    public ShortSlice fill(int value) {
        return fill(Literals.toShort(value));
    }

    /**
     * As {@link #fill(long, long, short)}, for an {@code int} literal.
     *
     * @param value the element, signed or unsigned
     * @throws IllegalArgumentException if the value does not fit a short
     */
    public ShortSlice fill(long from, long to, int value) {
        return fill(from, to, Literals.toShort(value));
    }

    private static int checkLiterals(int[] values) {
        for (int value : values) {
            Literals.toShort(value);
        }
        return values.length;
    }

    /**
     * As {@link #appendTo(SliceTable, long, short)}, for an {@code int} literal.
     *
     * @param table the table
     * @param row the row's index
     * @param value the element, signed or unsigned
     * @throws IllegalArgumentException if the value does not fit a short
     * @since 0.3.0
     */
    public static void appendTo(SliceTable<ShortSlice> table, long row, int value) {
        ShortSlice.appendTo(table, row, Literals.toShort(value));
    }

    /**
     * As {@link #appendTo(SliceMap, long, short)}, for an {@code int} literal.
     *
     * @param map the map
     * @param key any number
     * @param value the element, signed or unsigned
     * @throws IllegalArgumentException if the value does not fit a short
     * @since 0.3.0
     */
    public static void appendTo(SliceMap<ShortSlice> map, long key, int value) {
        ShortSlice.appendTo(map, key, Literals.toShort(value));
    }
}
