package io.offslice.internal.element;

/** Narrows the {@code int}s that byte and short slices take. Signed and unsigned values both fit; nothing is cut off. */
public final class Literals {
    private Literals() {}

    public static byte toByte(int value) {
        return (byte) check(value, Byte.MIN_VALUE, 0xFF, "byte");
    }

    public static short toShort(int value) {
        return (short) check(value, Short.MIN_VALUE, 0xFFFF, "short");
    }

    private static int check(int value, int least, int most, String type) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(value + " does not fit a " + type + " (" + least + " to " + most
                    + "); cast it to keep the low bits");
        }
        return value;
    }
}
