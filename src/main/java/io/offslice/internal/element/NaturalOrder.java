package io.offslice.internal.element;

/**
 * Go's order for each element type: bytes are unsigned, and a NaN is less than any number and equal to any NaN. The
 * overloads let one master class serve every type.
 */
public final class NaturalOrder {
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
        return a < b || (Double.isNaN(a) && !Double.isNaN(b));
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
