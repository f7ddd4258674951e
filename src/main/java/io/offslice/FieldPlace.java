package io.offslice;

import io.offslice.internal.element.ElementType;
import io.offslice.internal.go.Panics;
import java.lang.foreign.MemorySegment;

/**
 * Where a field lies in an element, and how it is read and ordered.
 *
 * @param elementSize the type's size again, here where the JIT can fold it
 * @param stride bytes between the members of the array whose index is open
 * @param count that array's length, or {@link #NOT_OPEN}
 */
record FieldPlace(
        ElementType type,
        String path,
        Kind kind,
        boolean bigEndian,
        long elementSize,
        long offset,
        long stride,
        long count)
        implements StructComparator {
    static final long NOT_OPEN = -1;

    enum Kind {
        BOOLEAN(boolean.class),
        BYTE(byte.class),
        CHAR(char.class),
        SHORT(short.class),
        INT(int.class),
        LONG(long.class),
        FLOAT(float.class),
        DOUBLE(double.class),
        ADDRESS(MemorySegment.class);

        final Class<?> carrier;

        Kind(Class<?> carrier) {
            this.carrier = carrier;
        }
    }

    /** Checks that every element of a slice has this field, once. */
    void check(StructSlice slice) {
        if (count != NOT_OPEN || !type.isSameAs(slice.type)) {
            throw refusal(slice);
        }
    }

    /** The field's offset in the slice's chunk. */
    long at(StructSlice slice, long index) {
        check(slice);
        return unchecked(slice, slice.checkIndex(index));
    }

    long at(StructSlice slice, long index, long arrayIndex) {
        if (count == NOT_OPEN || !type.isSameAs(slice.type)) {
            throw refusal(slice);
        }
        long first = unchecked(slice, slice.checkIndex(index));
        if (arrayIndex < 0 || arrayIndex >= count) {
            throw Panics.index(arrayIndex, count);
        }
        return first + arrayIndex * stride;
    }

    private long unchecked(StructSlice slice, long index) {
        return slice.offset + index * elementSize + offset;
    }

    private IllegalArgumentException refusal(StructSlice slice) {
        slice.checkOpen();
        if (!type.isSameAs(slice.type)) {
            return new IllegalArgumentException("different struct layouts: the field " + path + " belongs to "
                    + type.layout + ", but the slice holds " + slice.type.layout);
        }
        return new IllegalArgumentException("the field " + path
                + (count == NOT_OPEN ? " has no open index, so it takes no array index" : " needs an array index"));
    }

    byte getByte(StructSlice slice, long at) {
        return slice.chunk.getByte(at);
    }

    void setByte(StructSlice slice, long at, byte value) {
        slice.chunk.setByte(at, value);
    }

    short getShort(StructSlice slice, long at) {
        short bits = slice.chunk.getShort(at);
        return bigEndian ? Short.reverseBytes(bits) : bits;
    }

    void setShort(StructSlice slice, long at, short value) {
        slice.chunk.setShort(at, bigEndian ? Short.reverseBytes(value) : value);
    }

    int getInt(StructSlice slice, long at) {
        int bits = slice.chunk.getInt(at);
        return bigEndian ? Integer.reverseBytes(bits) : bits;
    }

    void setInt(StructSlice slice, long at, int value) {
        slice.chunk.setInt(at, bigEndian ? Integer.reverseBytes(value) : value);
    }

    long getLong(StructSlice slice, long at) {
        long bits = slice.chunk.getLong(at);
        return bigEndian ? Long.reverseBytes(bits) : bits;
    }

    void setLong(StructSlice slice, long at, long value) {
        slice.chunk.setLong(at, bigEndian ? Long.reverseBytes(value) : value);
    }

    /** A number whose signed order is the field's order. The caller has checked the slice and the index. */
    long key(StructSlice slice, long index) {
        long at = unchecked(slice, index);
        // Not a switch, which goes through a table that the JIT cannot fold.
        if (kind == Kind.LONG) {
            return getLong(slice, at);
        }
        return kind == Kind.INT ? getInt(slice, at) : otherKey(slice, at);
    }

    private long otherKey(StructSlice slice, long at) {
        return switch (kind) {
            case BOOLEAN -> getByte(slice, at) != 0 ? 1 : 0;
            case BYTE -> Byte.toUnsignedLong(getByte(slice, at));
            case CHAR -> Short.toUnsignedLong(getShort(slice, at));
            case SHORT -> getShort(slice, at);
            case FLOAT -> keyOf(Float.intBitsToFloat(getInt(slice, at)));
            case DOUBLE -> keyOf(Double.longBitsToDouble(getLong(slice, at)));
            case ADDRESS -> getLong(slice, at) ^ Long.MIN_VALUE;
            case INT, LONG -> throw new AssertionError(kind);
        };
    }

    static long keyOf(double value) {
        // Sign and magnitude to two's complement, which also makes -0 and +0 one key.
        long bits = Double.doubleToRawLongBits(value);
        return Double.isNaN(value) ? Long.MIN_VALUE : bits < 0 ? Long.MIN_VALUE - bits : bits;
    }

    @Override
    public int compare(StructSlice a, long i, StructSlice b, long j) {
        check(a);
        check(b);
        return Long.compare(key(a, a.checkIndex(i)), key(b, b.checkIndex(j)));
    }

    long binarySearch(StructSlice slice, long key) {
        slice.checkOpen();
        check(slice);
        long len = slice.len;
        long low = 0;
        // The answer is one of the n places from low on. Only low depends on the keys, so no branch need be guessed.
        for (long n = len + 1; n > 1; n -= n >>> 1) {
            long middle = low + (n >>> 1);
            low = key(slice, middle - 1) < key ? middle : low;
        }
        return low < len && key(slice, low) == key ? low : -low - 1;
    }

    @Override
    public String toString() {
        return "StructField[" + path + " at byte " + offset + " of " + type.layout + "]";
    }
}
