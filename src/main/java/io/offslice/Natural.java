package io.offslice;

/**
 * Go's order for each element type: bytes are unsigned, and a NaN is less than any number and equal to any NaN. The
 * overloads let one master class serve every type.
 */
final class Natural {
    private Natural() {}

    /** Whether {@code ==} differs from having the same bits. */
    static boolean isFloating(Class<?> type) {
        return type == double.class || type == float.class;
    }

    /** A number that is the same for elements that are {@code ==}. */
    static long bits(long value) {
        return value;
    }

    static long bits(double value) {
        return value == 0 ? 0 : Double.doubleToLongBits(value);
    }

    /** An element as the JDK's streams and iterators carry it, in the same order. */
    static int widen(byte value) {
        return Byte.toUnsignedInt(value);
    }

    static int widen(int value) {
        return value;
    }

    static long widen(long value) {
        return value;
    }

    static double widen(double value) {
        return value;
    }

    static int compare(byte a, byte b) {
        return Integer.signum(Byte.compareUnsigned(a, b));
    }

    static int compare(long a, long b) {
        return Long.compare(a, b);
    }

    static int compare(double a, double b) {
        if (a < b) {
            return -1;
        }
        return a > b ? 1 : Boolean.compare(Double.isNaN(b), Double.isNaN(a));
    }

    static boolean less(byte a, byte b) {
        return Byte.toUnsignedInt(a) < Byte.toUnsignedInt(b);
    }

    static boolean less(long a, long b) {
        return a < b;
    }

    static boolean less(double a, double b) {
        return a < b || (Double.isNaN(a) && !Double.isNaN(b));
    }

    static byte min(byte a, byte b) {
        return (byte) Math.min(Byte.toUnsignedInt(a), Byte.toUnsignedInt(b));
    }

    static short min(short a, short b) {
        return (short) Math.min(a, b);
    }

    static int min(int a, int b) {
        return Math.min(a, b);
    }

    static long min(long a, long b) {
        return Math.min(a, b);
    }

    static float min(float a, float b) {
        return Math.min(a, b);
    }

    static double min(double a, double b) {
        return Math.min(a, b);
    }

    static byte max(byte a, byte b) {
        return (byte) Math.max(Byte.toUnsignedInt(a), Byte.toUnsignedInt(b));
    }

    static short max(short a, short b) {
        return (short) Math.max(a, b);
    }

    static int max(int a, int b) {
        return Math.max(a, b);
    }

    static long max(long a, long b) {
        return Math.max(a, b);
    }

    static float max(float a, float b) {
        return Math.max(a, b);
    }

    static double max(double a, double b) {
        return Math.max(a, b);
    }
}
