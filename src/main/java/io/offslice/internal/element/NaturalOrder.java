package io.offslice.internal.element;

/**
 * Go's order for each element type: bytes are unsigned, and a NaN is less than any number and equal to any NaN. The
 * overloads let one master class serve every type.
 */
public final class NaturalOrder {
    private static final int FLOAT_NANS = (1 << (Float.PRECISION - 1)) - 1;
    private static final long DOUBLE_NANS = (1L << (Double.PRECISION - 1)) - 1;

    private NaturalOrder() {}

    /** Whether {@code ==} differs from having the same bits. */
    public static boolean isFloating(Class<?> type) {
        return type == double.class || type == float.class;
    }

    /** A number that is the same for elements that are {@code ==}. */
    public static long bits(long value) {
        return value;
    }

    public static long bits(double value) {
        return value == 0 ? 0 : Double.doubleToLongBits(value);
    }

    /** An element's bits, in the low end of the result. */
    public static long rawBits(long value) {
        return value;
    }

    public static long rawBits(float value) {
        return Float.floatToRawIntBits(value);
    }

    public static long rawBits(double value) {
        return Double.doubleToRawLongBits(value);
    }

    /** A number whose signed order is the natural one, and which is the same for elements that tie. */
    public static long rank(double value) {
        // Sign and magnitude to two's complement, which also makes -0 and +0 one.
        long bits = Double.doubleToRawLongBits(value);
        long sign = bits >> (Long.SIZE - 1);
        return Double.isNaN(value) ? Long.MIN_VALUE : ((bits & Long.MAX_VALUE) ^ sign) - sign;
    }

    public static long rank(byte value) {
        return key(value);
    }

    public static long rank(long value) {
        return value;
    }

    /**
     * A number whose signed order is the natural one, and from which {@link #toDouble} and its like give every bit back.
     * A negative float has all bits but the sign flipped, which puts the numbers in order, with NaNs at both ends.
     * Adding the number of NaNs at one end then wraps those at the top round to the bottom.
     */
    public static long key(double value) {
        return flip(Double.doubleToRawLongBits(value)) + DOUBLE_NANS;
    }

    public static long key(float value) {
        int wrapped = flip(Float.floatToRawIntBits(value)) + FLOAT_NANS;
        return wrapped;
    }

    public static long key(byte value) {
        return Byte.toUnsignedInt(value);
    }

    public static long key(long value) {
        return value;
    }

    public static byte toByte(long key) {
        return (byte) key;
    }

    public static short toShort(long key) {
        return (short) key;
    }

    public static int toInt(long key) {
        return (int) key;
    }

    public static long toLong(long key) {
        return key;
    }

    public static float toFloat(long key) {
        return Float.intBitsToFloat(flip((int) key - FLOAT_NANS));
    }

    public static double toDouble(long key) {
        return Double.longBitsToDouble(flip(key - DOUBLE_NANS));
    }

    private static int flip(int bits) {
        return bits ^ ((bits >> (Integer.SIZE - 1)) >>> 1);
    }

    private static long flip(long bits) {
        return bits ^ ((bits >> (Long.SIZE - 1)) >>> 1);
    }

    /** An element as the JDK's streams and iterators carry it, in the same order. */
    public static int widen(byte value) {
        return Byte.toUnsignedInt(value);
    }

    public static int widen(int value) {
        return value;
    }

    public static long widen(long value) {
        return value;
    }

    public static double widen(double value) {
        return value;
    }

    public static int compare(byte a, byte b) {
        return Integer.signum(Byte.compareUnsigned(a, b));
    }

    public static int compare(long a, long b) {
        return Long.compare(a, b);
    }

    public static int compare(double a, double b) {
        if (a < b) {
            return -1;
        }
        return a > b ? 1 : Boolean.compare(Double.isNaN(b), Double.isNaN(a));
    }

    public static boolean less(byte a, byte b) {
        return Byte.toUnsignedInt(a) < Byte.toUnsignedInt(b);
    }

    public static boolean less(long a, long b) {
        return a < b;
    }

    public static boolean less(double a, double b) {
        return !(a >= b || Double.isNaN(b));
    }

    public static byte min(byte a, byte b) {
        return (byte) Math.min(Byte.toUnsignedInt(a), Byte.toUnsignedInt(b));
    }

    public static short min(short a, short b) {
        return (short) Math.min(a, b);
    }

    public static int min(int a, int b) {
        return Math.min(a, b);
    }

    public static long min(long a, long b) {
        return Math.min(a, b);
    }

    public static float min(float a, float b) {
        return Math.min(a, b);
    }

    public static double min(double a, double b) {
        return Math.min(a, b);
    }

    public static byte max(byte a, byte b) {
        return (byte) Math.max(Byte.toUnsignedInt(a), Byte.toUnsignedInt(b));
    }

    public static short max(short a, short b) {
        return (short) Math.max(a, b);
    }

    public static int max(int a, int b) {
        return Math.max(a, b);
    }

    public static long max(long a, long b) {
        return Math.max(a, b);
    }

    public static float max(float a, float b) {
        return Math.max(a, b);
    }

    public static double max(double a, double b) {
        return Math.max(a, b);
    }
}
