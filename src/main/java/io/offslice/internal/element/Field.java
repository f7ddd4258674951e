package io.offslice.internal.element;

import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.List;

/**
 * Where a value lies in an element, and how it is read and ordered. It is a record because the JIT trusts the final
 * fields of one.
 *
 * @param elementSize the type's size again, here where the JIT can fold it
 * @param elementShift the type's shift, likewise
 * @param width the size of the value, in bytes
 * @param stride bytes between the members of the array whose index is open
 * @param count that array's length, or {@link #NOT_OPEN}
 */
public record Field(
        ElementType type,
        String path,
        Kind kind,
        boolean bigEndian,
        long elementSize,
        int elementShift,
        long offset,
        long width,
        long stride,
        long count,
        MemberNames names) {
    public static final long NOT_OPEN = -1;

    /** The type of a value. */
    public enum Kind {
        BOOLEAN(boolean.class),
        BYTE(byte.class),
        CHAR(char.class),
        SHORT(short.class),
        INT(int.class),
        LONG(long.class),
        FLOAT(float.class),
        DOUBLE(double.class),
        ADDRESS(MemorySegment.class),
        BYTES(byte[].class);

        final Class<?> carrier;

        Kind(Class<?> carrier) {
            this.carrier = carrier;
        }
    }

    /** The whole of a primitive slice's element. */
    public static Field whole(ValueLayout layout) {
        Kind kind = Arrays.stream(Kind.values())
                .filter(candidate -> candidate.carrier == layout.carrier())
                .findFirst()
                .orElseThrow();
        ElementType type = ElementType.of(layout);
        return new Field(
                type,
                "",
                kind,
                false,
                type.size,
                type.shift,
                0,
                type.size,
                0,
                NOT_OPEN,
                new MemberNames(type, List.of()));
    }

    /** Whether the elements of a type have this field: the shape is the same, and no name on the path differs. */
    @SuppressWarnings(
            "ReferenceEquality") // Slices of one layout object share one type, so the first test is the usual one.
    public boolean isIn(ElementType other) {
        return other == type || names.agreeWith(other);
    }

    /** Whether {@link #rank} gives the whole order. It does unless the field is an array of more than eight bytes. */
    public boolean hasRank() {
        return width <= Long.BYTES;
    }

    /** The field's offset in element {@code index} of those that begin at {@code start}. */
    public long at(long start, long index) {
        return start + index * elementSize + offset;
    }

    public short getShort(Chunk chunk, long at) {
        short bits = chunk.getShort(at);
        return bigEndian ? Short.reverseBytes(bits) : bits;
    }

    public void setShort(Chunk chunk, long at, short value) {
        chunk.setShort(at, bigEndian ? Short.reverseBytes(value) : value);
    }

    public int getInt(Chunk chunk, long at) {
        return ordered(chunk.getInt(at));
    }

    public long getLong(Chunk chunk, long at) {
        return ordered(chunk.getLong(at));
    }

    /** Turns little-endian bits into the field's value, and back. */
    public int ordered(int bits) {
        return bigEndian ? Integer.reverseBytes(bits) : bits;
    }

    public long ordered(long bits) {
        return bigEndian ? Long.reverseBytes(bits) : bits;
    }

    /** A number whose signed order is the field's, and which is the same for values that tie. */
    public long rank(Chunk chunk, long start, long index) {
        long at = at(start, index);
        // Not a switch, which goes through a table that the JIT cannot fold.
        if (kind == Kind.LONG || kind == Kind.DOUBLE) {
            long bits = getLong(chunk, at);
            return kind == Kind.LONG ? bits : NaturalOrder.rank(Double.longBitsToDouble(bits));
        }
        if (kind == Kind.INT || kind == Kind.FLOAT) {
            int bits = getInt(chunk, at);
            return kind == Kind.INT ? bits : NaturalOrder.rank(Float.intBitsToFloat(bits));
        }
        return otherRank(chunk, at);
    }

    private long otherRank(Chunk chunk, long at) {
        if (kind == Kind.SHORT || kind == Kind.CHAR) {
            short bits = getShort(chunk, at);
            return kind == Kind.SHORT ? bits : Short.toUnsignedLong(bits);
        }
        if (kind == Kind.ADDRESS) {
            return getLong(chunk, at) ^ Long.MIN_VALUE;
        }
        if (kind == Kind.BYTES) {
            return rankOfBytes(chunk, at);
        }
        int bits = Byte.toUnsignedInt(chunk.getByte(at));
        return kind == Kind.BYTE ? bits : Math.min(bits, 1);
    }

    /** The bytes as an unsigned, big-endian number, which orders them as a dictionary does. */
    private long rankOfBytes(Chunk chunk, long at) {
        int n = (int) Math.min(width, Long.BYTES);
        long bytes = Long.reverseBytes(ByteWords.atLeast(chunk, at, n));
        return (bytes >>> ((Long.BYTES - n) * Byte.SIZE)) ^ Long.MIN_VALUE;
    }
}
