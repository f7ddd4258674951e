package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.memory.Atomics;

/**
 * The classes behind {@link StructField}. They and {@link FieldPlace} are records because the JIT trusts the final
 * fields of a record, and not of a plain class: a constant handle then has a constant offset, size and byte order.
 */
final class FieldHandles {
    private FieldHandles() {}

    static FieldPlace placeOf(StructField field) {
        return ((Placed) field).place();
    }

    interface Placed {
        FieldPlace place();
    }

    record BooleanField(FieldPlace place) implements StructField.OfBoolean, Placed {
        @Override
        public boolean get(StructSlice slice, long index) {
            return place.getByte(slice, place.at(slice, index)) != 0;
        }

        @Override
        public boolean get(StructSlice slice, long index, long arrayIndex) {
            return place.getByte(slice, place.at(slice, index, arrayIndex)) != 0;
        }

        @Override
        public void set(StructSlice slice, long index, boolean value) {
            place.setByte(slice, place.at(slice, index), (byte) (value ? 1 : 0));
        }

        @Override
        public void set(StructSlice slice, long index, long arrayIndex, boolean value) {
            place.setByte(slice, place.at(slice, index, arrayIndex), (byte) (value ? 1 : 0));
        }

        @Override
        public long binarySearch(StructSlice slice, boolean value) {
            return place.binarySearch(slice, value ? 1 : 0);
        }

        @Override
        public String toString() {
            return place.toString();
        }
    }

    record ByteField(FieldPlace place) implements StructField.OfByte, Placed {
        @Override
        public byte get(StructSlice slice, long index) {
            return place.getByte(slice, place.at(slice, index));
        }

        @Override
        public byte get(StructSlice slice, long index, long arrayIndex) {
            return place.getByte(slice, place.at(slice, index, arrayIndex));
        }

        @Override
        public void set(StructSlice slice, long index, byte value) {
            place.setByte(slice, place.at(slice, index), value);
        }

        @Override
        public void set(StructSlice slice, long index, long arrayIndex, byte value) {
            place.setByte(slice, place.at(slice, index, arrayIndex), value);
        }

        @Override
        public long binarySearch(StructSlice slice, byte value) {
            return place.binarySearch(slice, Byte.toUnsignedLong(value));
        }

        @Override
        public String toString() {
            return place.toString();
        }
    }

    record CharField(FieldPlace place) implements StructField.OfChar, Placed {
        @Override
        public char get(StructSlice slice, long index) {
            return (char) place.getShort(slice, place.at(slice, index));
        }

        @Override
        public char get(StructSlice slice, long index, long arrayIndex) {
            return (char) place.getShort(slice, place.at(slice, index, arrayIndex));
        }

        @Override
        public void set(StructSlice slice, long index, char value) {
            place.setShort(slice, place.at(slice, index), (short) value);
        }

        @Override
        public void set(StructSlice slice, long index, long arrayIndex, char value) {
            place.setShort(slice, place.at(slice, index, arrayIndex), (short) value);
        }

        @Override
        public long binarySearch(StructSlice slice, char value) {
            return place.binarySearch(slice, value);
        }

        @Override
        public String toString() {
            return place.toString();
        }
    }

    record ShortField(FieldPlace place) implements StructField.OfShort, Placed {
        @Override
        public short get(StructSlice slice, long index) {
            return place.getShort(slice, place.at(slice, index));
        }

        @Override
        public short get(StructSlice slice, long index, long arrayIndex) {
            return place.getShort(slice, place.at(slice, index, arrayIndex));
        }

        @Override
        public void set(StructSlice slice, long index, short value) {
            place.setShort(slice, place.at(slice, index), value);
        }

        @Override
        public void set(StructSlice slice, long index, long arrayIndex, short value) {
            place.setShort(slice, place.at(slice, index, arrayIndex), value);
        }

        @Override
        public long binarySearch(StructSlice slice, short value) {
            return place.binarySearch(slice, value);
        }

        @Override
        public String toString() {
            return place.toString();
        }
    }

    record IntField(FieldPlace place) implements StructField.OfInt, Placed {
        @Override
        public int get(StructSlice slice, long index) {
            return place.getInt(slice, place.at(slice, index));
        }

        @Override
        public int get(StructSlice slice, long index, long arrayIndex) {
            return place.getInt(slice, place.at(slice, index, arrayIndex));
        }

        @Override
        public void set(StructSlice slice, long index, int value) {
            place.setInt(slice, place.at(slice, index), value);
        }

        @Override
        public void set(StructSlice slice, long index, long arrayIndex, int value) {
            place.setInt(slice, place.at(slice, index, arrayIndex), value);
        }

        @Override
        public int getAcquire(StructSlice slice, long index) {
            long at = place.at(slice, index);
            return reorder(Atomics.getIntAcquire(slice.chunk, at));
        }

        @Override
        public void setRelease(StructSlice slice, long index, int value) {
            long at = place.at(slice, index);
            Atomics.setIntRelease(slice.chunk, at, reorder(value));
        }

        @Override
        public boolean compareAndSet(StructSlice slice, long index, int expected, int value) {
            long at = place.at(slice, index);
            return Atomics.compareAndSetInt(slice.chunk, at, reorder(expected), reorder(value));
        }

        @Override
        public int getAndAdd(StructSlice slice, long index, int delta) {
            if (!place.field().bigEndian()) {
                long at = place.at(slice, index);
                return Atomics.getAndAddInt(slice.chunk, at, delta);
            }
            // The processor cannot add in the other byte order.
            int old;
            do {
                old = getAcquire(slice, index);
            } while (!compareAndSet(slice, index, old, old + delta));
            return old;
        }

        /** Converts between the field's byte order and little-endian, in either direction. */
        private int reorder(int value) {
            return place.field().bigEndian() ? Integer.reverseBytes(value) : value;
        }

        @Override
        public long binarySearch(StructSlice slice, int value) {
            return place.binarySearch(slice, value);
        }

        @Override
        public String toString() {
            return place.toString();
        }
    }

    record LongField(FieldPlace place) implements StructField.OfLong, Placed {
        @Override
        public long get(StructSlice slice, long index) {
            return place.getLong(slice, place.at(slice, index));
        }

        @Override
        public long get(StructSlice slice, long index, long arrayIndex) {
            return place.getLong(slice, place.at(slice, index, arrayIndex));
        }

        @Override
        public void set(StructSlice slice, long index, long value) {
            place.setLong(slice, place.at(slice, index), value);
        }

        @Override
        public void set(StructSlice slice, long index, long arrayIndex, long value) {
            place.setLong(slice, place.at(slice, index, arrayIndex), value);
        }

        @Override
        public long getAcquire(StructSlice slice, long index) {
            long at = place.at(slice, index);
            return reorder(Atomics.getLongAcquire(slice.chunk, at));
        }

        @Override
        public void setRelease(StructSlice slice, long index, long value) {
            long at = place.at(slice, index);
            Atomics.setLongRelease(slice.chunk, at, reorder(value));
        }

        @Override
        public boolean compareAndSet(StructSlice slice, long index, long expected, long value) {
            long at = place.at(slice, index);
            return Atomics.compareAndSetLong(slice.chunk, at, reorder(expected), reorder(value));
        }

        @Override
        public long getAndAdd(StructSlice slice, long index, long delta) {
            if (!place.field().bigEndian()) {
                long at = place.at(slice, index);
                return Atomics.getAndAddLong(slice.chunk, at, delta);
            }
            // The processor cannot add in the other byte order.
            long old;
            do {
                old = getAcquire(slice, index);
            } while (!compareAndSet(slice, index, old, old + delta));
            return old;
        }

        /** Converts between the field's byte order and little-endian, in either direction. */
        private long reorder(long value) {
            return place.field().bigEndian() ? Long.reverseBytes(value) : value;
        }

        @Override
        public long binarySearch(StructSlice slice, long value) {
            return place.binarySearch(slice, value);
        }

        @Override
        public String toString() {
            return place.toString();
        }
    }

    record FloatField(FieldPlace place) implements StructField.OfFloat, Placed {
        @Override
        public float get(StructSlice slice, long index) {
            return Float.intBitsToFloat(place.getInt(slice, place.at(slice, index)));
        }

        @Override
        public float get(StructSlice slice, long index, long arrayIndex) {
            return Float.intBitsToFloat(place.getInt(slice, place.at(slice, index, arrayIndex)));
        }

        @Override
        public void set(StructSlice slice, long index, float value) {
            place.setInt(slice, place.at(slice, index), Float.floatToRawIntBits(value));
        }

        @Override
        public void set(StructSlice slice, long index, long arrayIndex, float value) {
            place.setInt(slice, place.at(slice, index, arrayIndex), Float.floatToRawIntBits(value));
        }

        @Override
        public long binarySearch(StructSlice slice, float value) {
            return place.binarySearch(slice, NaturalOrder.rank(value));
        }

        @Override
        public String toString() {
            return place.toString();
        }
    }

    record DoubleField(FieldPlace place) implements StructField.OfDouble, Placed {
        @Override
        public double get(StructSlice slice, long index) {
            return Double.longBitsToDouble(place.getLong(slice, place.at(slice, index)));
        }

        @Override
        public double get(StructSlice slice, long index, long arrayIndex) {
            return Double.longBitsToDouble(place.getLong(slice, place.at(slice, index, arrayIndex)));
        }

        @Override
        public void set(StructSlice slice, long index, double value) {
            place.setLong(slice, place.at(slice, index), Double.doubleToRawLongBits(value));
        }

        @Override
        public void set(StructSlice slice, long index, long arrayIndex, double value) {
            place.setLong(slice, place.at(slice, index, arrayIndex), Double.doubleToRawLongBits(value));
        }

        @Override
        public long binarySearch(StructSlice slice, double value) {
            return place.binarySearch(slice, NaturalOrder.rank(value));
        }

        @Override
        public String toString() {
            return place.toString();
        }
    }

    record AddressField(FieldPlace place) implements StructField.OfAddress, Placed {
        @Override
        public long get(StructSlice slice, long index) {
            return place.getLong(slice, place.at(slice, index));
        }

        @Override
        public long get(StructSlice slice, long index, long arrayIndex) {
            return place.getLong(slice, place.at(slice, index, arrayIndex));
        }

        @Override
        public void set(StructSlice slice, long index, long value) {
            place.setLong(slice, place.at(slice, index), value);
        }

        @Override
        public void set(StructSlice slice, long index, long arrayIndex, long value) {
            place.setLong(slice, place.at(slice, index, arrayIndex), value);
        }

        @Override
        public long binarySearch(StructSlice slice, long value) {
            return place.binarySearch(slice, value ^ Long.MIN_VALUE);
        }

        @Override
        public String toString() {
            return place.toString();
        }
    }
}
