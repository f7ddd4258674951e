package io.offslice;

import com.google.errorprone.annotations.CheckReturnValue;
import io.offslice.internal.element.Field.Kind;
import java.lang.foreign.MemoryLayout;

/**
 * A typed handle on one field of a {@link StructSlice}'s elements. Resolve it once and keep it in a
 * {@code static final}, where the JIT compiles it to a constant offset. A handle is immutable, makes no garbage, and
 * honours the field's byte order.
 *
 * {@snippet :
 * static final StructField.OfLong PRICE = StructField.ofLong(ORDER, "price");
 *
 * long i = orders.appendZero();
 * PRICE.set(orders, i, 101);
 * orders.sort(PRICE);
 * }
 *
 * <p>A <em>path</em> names the field: {@code price}, {@code origin.x} in a nested struct or union, or
 * {@code legs[2].price} in an array. The members of an unnamed struct or union count as its parent's, as in C. One
 * index may be left open, as in {@code legs[].price}, and is then given at each access as {@code arrayIndex}. The
 * factories throw {@link IllegalArgumentException} if the path leads nowhere, or to a field of another type.
 *
 * <p>A handle is also the ascending order of its field. Any method that takes a slice may throw the following.
 *
 * <ul>
 *   <li>{@link IllegalArgumentException} if the slice's layout differs from the handle's by more than names, if the two
 *       give different names to a member on the path, or if an {@code arrayIndex} is given without an open index, or
 *       missing with one
 *   <li>{@link IndexOutOfBoundsException} if an index is outside the slice or the array
 *   <li>{@link IllegalStateException} if the slice or its arena is closed
 * </ul>
 */
public sealed interface StructField extends StructComparator {
    /** {@return a handle on the {@code boolean} at a path of a layout} */
    @CheckReturnValue
    static OfBoolean ofBoolean(MemoryLayout layout, String path) {
        return new FieldHandles.BooleanField(FieldPlace.resolve(layout, path, Kind.BOOLEAN));
    }

    /** {@return a handle on the {@code byte} at a path of a layout} */
    @CheckReturnValue
    static OfByte ofByte(MemoryLayout layout, String path) {
        return new FieldHandles.ByteField(FieldPlace.resolve(layout, path, Kind.BYTE));
    }

    /** {@return a handle on the {@code char} at a path of a layout} */
    @CheckReturnValue
    static OfChar ofChar(MemoryLayout layout, String path) {
        return new FieldHandles.CharField(FieldPlace.resolve(layout, path, Kind.CHAR));
    }

    /** {@return a handle on the {@code short} at a path of a layout} */
    @CheckReturnValue
    static OfShort ofShort(MemoryLayout layout, String path) {
        return new FieldHandles.ShortField(FieldPlace.resolve(layout, path, Kind.SHORT));
    }

    /** {@return a handle on the {@code int} at a path of a layout} */
    @CheckReturnValue
    static OfInt ofInt(MemoryLayout layout, String path) {
        return new FieldHandles.IntField(FieldPlace.resolve(layout, path, Kind.INT));
    }

    /** {@return a handle on the {@code long} at a path of a layout} */
    @CheckReturnValue
    static OfLong ofLong(MemoryLayout layout, String path) {
        return new FieldHandles.LongField(FieldPlace.resolve(layout, path, Kind.LONG));
    }

    /** {@return a handle on the {@code float} at a path of a layout} */
    @CheckReturnValue
    static OfFloat ofFloat(MemoryLayout layout, String path) {
        return new FieldHandles.FloatField(FieldPlace.resolve(layout, path, Kind.FLOAT));
    }

    /** {@return a handle on the {@code double} at a path of a layout} */
    @CheckReturnValue
    static OfDouble ofDouble(MemoryLayout layout, String path) {
        return new FieldHandles.DoubleField(FieldPlace.resolve(layout, path, Kind.DOUBLE));
    }

    /** {@return a handle on the address at a path of a layout} */
    @CheckReturnValue
    static OfAddress ofAddress(MemoryLayout layout, String path) {
        return new FieldHandles.AddressField(FieldPlace.resolve(layout, path, Kind.ADDRESS));
    }

    /**
     * {@return a handle on the array of bytes at a path of a layout, which holds text of up to that many bytes}
     *
     * @throws IllegalArgumentException if the path does not lead to an array of at least one byte, or leaves an index open
     * @since 0.2.0
     */
    @CheckReturnValue
    static OfBytes ofBytes(MemoryLayout layout, String path) {
        return new BytesField(FieldPlace.resolve(layout, path, Kind.BYTES));
    }

    /** {@return the field's offset within an element, in bytes, with an open index taken as 0} */
    default long byteOffset() {
        return FieldHandles.placeOf(this).field().offset();
    }

    @Override
    default int compare(StructSlice a, long i, StructSlice b, long j) {
        return FieldHandles.placeOf(this).compare(a, i, b, j);
    }

    /** A {@code boolean} field. Any byte but 0 reads as true, and false comes first. */
    sealed interface OfBoolean extends StructField permits FieldHandles.BooleanField {
        /** {@return {@code slice[index].field}} */
        boolean get(StructSlice slice, long index);

        /** {@return {@code slice[index].field[arrayIndex]}} */
        boolean get(StructSlice slice, long index, long arrayIndex);

        /** {@code slice[index].field = value}. */
        void set(StructSlice slice, long index, boolean value);

        /** {@code slice[index].field[arrayIndex] = value}. */
        void set(StructSlice slice, long index, long arrayIndex, boolean value);

        /** {@return the first match in a slice sorted by this field, or {@code -i - 1} if it belongs at {@code i}} */
        long binarySearch(StructSlice slice, boolean value);
    }

    /** A {@code byte} field, ordered as Go's {@code byte} is: unsigned. */
    sealed interface OfByte extends StructField permits FieldHandles.ByteField {
        /** {@return {@code slice[index].field}} */
        byte get(StructSlice slice, long index);

        /** {@return {@code slice[index].field[arrayIndex]}} */
        byte get(StructSlice slice, long index, long arrayIndex);

        /** {@code slice[index].field = value}. */
        void set(StructSlice slice, long index, byte value);

        /** {@code slice[index].field[arrayIndex] = value}. */
        void set(StructSlice slice, long index, long arrayIndex, byte value);

        /** {@return the first match in a slice sorted by this field, or {@code -i - 1} if it belongs at {@code i}} */
        long binarySearch(StructSlice slice, byte value);
    }

    /** A {@code char} field: Go's {@code uint16}. */
    sealed interface OfChar extends StructField permits FieldHandles.CharField {
        /** {@return {@code slice[index].field}} */
        char get(StructSlice slice, long index);

        /** {@return {@code slice[index].field[arrayIndex]}} */
        char get(StructSlice slice, long index, long arrayIndex);

        /** {@code slice[index].field = value}. */
        void set(StructSlice slice, long index, char value);

        /** {@code slice[index].field[arrayIndex] = value}. */
        void set(StructSlice slice, long index, long arrayIndex, char value);

        /** {@return the first match in a slice sorted by this field, or {@code -i - 1} if it belongs at {@code i}} */
        long binarySearch(StructSlice slice, char value);
    }

    /** A {@code short} field. */
    sealed interface OfShort extends StructField permits FieldHandles.ShortField {
        /** {@return {@code slice[index].field}} */
        short get(StructSlice slice, long index);

        /** {@return {@code slice[index].field[arrayIndex]}} */
        short get(StructSlice slice, long index, long arrayIndex);

        /** {@code slice[index].field = value}. */
        void set(StructSlice slice, long index, short value);

        /** {@code slice[index].field[arrayIndex] = value}. */
        void set(StructSlice slice, long index, long arrayIndex, short value);

        /** {@return the first match in a slice sorted by this field, or {@code -i - 1} if it belongs at {@code i}} */
        long binarySearch(StructSlice slice, short value);
    }

    /** An {@code int} field. */
    sealed interface OfInt extends StructField permits FieldHandles.IntField {
        /** {@return {@code slice[index].field}} */
        int get(StructSlice slice, long index);

        /** {@return {@code slice[index].field[arrayIndex]}} */
        int get(StructSlice slice, long index, long arrayIndex);

        /** {@code slice[index].field = value}. */
        void set(StructSlice slice, long index, int value);

        /** {@code slice[index].field[arrayIndex] = value}. */
        void set(StructSlice slice, long index, long arrayIndex, int value);

        /** {@return the first match in a slice sorted by this field, or {@code -i - 1} if it belongs at {@code i}} */
        long binarySearch(StructSlice slice, int value);

        /**
         * Reads the field atomically. Whatever was written before a {@link #setRelease} of this value is then visible.
         *
         * @throws IllegalArgumentException if the field's address is not a multiple of its size
         * @since 0.2.0
         */
        int getAcquire(StructSlice slice, long index);

        /**
         * Writes the field atomically, and publishes this thread's earlier writes to a {@link #getAcquire} of it.
         *
         * @throws IllegalArgumentException if the field's address is not a multiple of its size
         * @since 0.2.0
         */
        void setRelease(StructSlice slice, long index, int value);

        /**
         * Sets the field if it equals {@code expected}, atomically and with the ordering of a {@code volatile}.
         *
         * @return whether the field was set
         * @throws IllegalArgumentException if the field's address is not a multiple of its size
         * @since 0.2.0
         */
        boolean compareAndSet(StructSlice slice, long index, int expected, int value);

        /**
         * Adds to the field, atomically and with the ordering of a {@code volatile}. The sum wraps on overflow.
         *
         * @return the value before the addition
         * @throws IllegalArgumentException if the field's address is not a multiple of its size
         * @since 0.2.0
         */
        int getAndAdd(StructSlice slice, long index, int delta);
    }

    /** A {@code long} field. */
    sealed interface OfLong extends StructField permits FieldHandles.LongField {
        /** {@return {@code slice[index].field}} */
        long get(StructSlice slice, long index);

        /** {@return {@code slice[index].field[arrayIndex]}} */
        long get(StructSlice slice, long index, long arrayIndex);

        /** {@code slice[index].field = value}. */
        void set(StructSlice slice, long index, long value);

        /** {@code slice[index].field[arrayIndex] = value}. */
        void set(StructSlice slice, long index, long arrayIndex, long value);

        /** {@return the first match in a slice sorted by this field, or {@code -i - 1} if it belongs at {@code i}} */
        long binarySearch(StructSlice slice, long value);

        /**
         * Reads the field atomically. Whatever was written before a {@link #setRelease} of this value is then visible.
         *
         * @throws IllegalArgumentException if the field's address is not a multiple of its size
         * @since 0.2.0
         */
        long getAcquire(StructSlice slice, long index);

        /**
         * Writes the field atomically, and publishes this thread's earlier writes to a {@link #getAcquire} of it.
         *
         * @throws IllegalArgumentException if the field's address is not a multiple of its size
         * @since 0.2.0
         */
        void setRelease(StructSlice slice, long index, long value);

        /**
         * Sets the field if it equals {@code expected}, atomically and with the ordering of a {@code volatile}.
         *
         * @return whether the field was set
         * @throws IllegalArgumentException if the field's address is not a multiple of its size
         * @since 0.2.0
         */
        boolean compareAndSet(StructSlice slice, long index, long expected, long value);

        /**
         * Adds to the field, atomically and with the ordering of a {@code volatile}. The sum wraps on overflow.
         *
         * @return the value before the addition
         * @throws IllegalArgumentException if the field's address is not a multiple of its size
         * @since 0.2.0
         */
        long getAndAdd(StructSlice slice, long index, long delta);
    }

    /** A {@code float} field. NaN comes first and equals itself, and -0 equals +0. */
    sealed interface OfFloat extends StructField permits FieldHandles.FloatField {
        /** {@return {@code slice[index].field}} */
        float get(StructSlice slice, long index);

        /** {@return {@code slice[index].field[arrayIndex]}} */
        float get(StructSlice slice, long index, long arrayIndex);

        /** {@code slice[index].field = value}. */
        void set(StructSlice slice, long index, float value);

        /** {@code slice[index].field[arrayIndex] = value}. */
        void set(StructSlice slice, long index, long arrayIndex, float value);

        /** {@return the first match in a slice sorted by this field, or {@code -i - 1} if it belongs at {@code i}} */
        long binarySearch(StructSlice slice, float value);
    }

    /** A {@code double} field. NaN comes first and equals itself, and -0 equals +0. */
    sealed interface OfDouble extends StructField permits FieldHandles.DoubleField {
        /** {@return {@code slice[index].field}} */
        double get(StructSlice slice, long index);

        /** {@return {@code slice[index].field[arrayIndex]}} */
        double get(StructSlice slice, long index, long arrayIndex);

        /** {@code slice[index].field = value}. */
        void set(StructSlice slice, long index, double value);

        /** {@code slice[index].field[arrayIndex] = value}. */
        void set(StructSlice slice, long index, long arrayIndex, double value);

        /** {@return the first match in a slice sorted by this field, or {@code -i - 1} if it belongs at {@code i}} */
        long binarySearch(StructSlice slice, double value);
    }

    /**
     * A pointer field, as the number that {@code MemorySegment.address()} gives. It is ordered unsigned, and keeps
     * nothing alive.
     */
    sealed interface OfAddress extends StructField permits FieldHandles.AddressField {
        /** {@return {@code slice[index].field}} */
        long get(StructSlice slice, long index);

        /** {@return {@code slice[index].field[arrayIndex]}} */
        long get(StructSlice slice, long index, long arrayIndex);

        /** {@code slice[index].field = value}. */
        void set(StructSlice slice, long index, long value);

        /** {@code slice[index].field[arrayIndex] = value}. */
        void set(StructSlice slice, long index, long arrayIndex, long value);

        /** {@return the first match in a slice sorted by this field, or {@code -i - 1} if it belongs at {@code i}} */
        long binarySearch(StructSlice slice, long value);
    }

    /**
     * A fixed array of bytes that holds text, such as a ticker symbol. Zeroes pad a shorter value, so zeroes at the end
     * of the array are not part of the value. Values are ordered by unsigned bytes, as Go's strings are.
     *
     * @since 0.2.0
     */
    sealed interface OfBytes extends StructField permits BytesField {
        /** {@return the value decoded as UTF-8, in a new string} Malformed bytes become U+FFFD. */
        String getUtf8(StructSlice slice, long index);

        /**
         * Sets the value to text, encoded as UTF-8. An unpaired surrogate becomes a question mark.
         *
         * @throws IllegalArgumentException if the encoded text is longer than the array
         */
        void setUtf8(StructSlice slice, long index, CharSequence text);

        /**
         * Sets the value to {@code bytes[from:to]}.
         *
         * @param bytes a slice of any arena, which may overlap the field
         * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= bytes.len()}
         * @throws IllegalArgumentException if the range is longer than the array
         */
        void set(StructSlice slice, long index, ByteSlice bytes, long from, long to);

        /**
         * Appends the value, without its padding, to a slice of any arena.
         *
         * @return {@code bytes}
         * @throws ArenaLimitException if {@code bytes} must grow and cannot
         */
        ByteSlice appendTo(StructSlice slice, long index, ByteSlice bytes);

        /** {@return the first match in a slice sorted by this field, or {@code -i - 1} if it belongs at {@code i}} */
        long binarySearch(StructSlice slice, CharSequence text);

        /** {@return the first match in a slice sorted by this field, or {@code -i - 1} if it belongs at {@code i}} */
        long binarySearch(StructSlice slice, ByteSlice bytes);
    }
}
