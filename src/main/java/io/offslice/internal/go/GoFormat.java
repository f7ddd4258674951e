package io.offslice.internal.go;

import java.lang.foreign.AddressLayout;
import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.PaddingLayout;
import java.lang.foreign.SequenceLayout;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Numbers and structs as Go's {@code fmt} prints them with {@code %v}. */
public final class GoFormat {
    /** How many elements of a list are printed. */
    public static final int PRINTED = 32;

    private GoFormat() {}

    /** Prints a struct as <code>{1 2}</code>, an array as {@code [1 2]}, and a union by its first member. */
    @SuppressWarnings("IfChainToSwitch") // A switch on types fails for good if an Error stops its first use.
    public static void print(StringBuilder text, MemoryLayout layout, MemorySegment memory, long offset) {
        if (layout instanceof AddressLayout address && address.targetLayout().isPresent()) {
            // Reading through a target layout would refuse a pointer that is not aligned for it.
            print(text, address.withoutTargetLayout(), memory, offset);
        } else if (layout instanceof ValueLayout value) {
            text.append(ofValue(value.withByteAlignment(1).varHandle().get(memory, offset)));
        } else if (layout instanceof SequenceLayout array) {
            MemoryLayout element = array.elementLayout();
            text.append('[');
            for (long i = 0; i < Math.min(array.elementCount(), PRINTED); i++) {
                print(text.append(i == 0 ? "" : " "), element, memory, offset + i * element.byteSize());
            }
            endList(text, array.elementCount());
        } else if (layout instanceof GroupLayout group) {
            printMembers(text, group, memory, offset);
        } else {
            text.append("{}");
        }
    }

    /** Closes a list of which at most {@link #PRINTED} elements were printed. */
    public static void endList(StringBuilder text, long count) {
        if (count > PRINTED) {
            text.append(" ... ").append(count - PRINTED).append(" more");
        }
        text.append(']');
    }

    private static void printMembers(StringBuilder text, GroupLayout group, MemorySegment memory, long start) {
        text.append('{');
        long offset = start;
        String separator = "";
        for (MemoryLayout member : group.memberLayouts()) {
            if (!(member instanceof PaddingLayout) && (group instanceof StructLayout || separator.isEmpty())) {
                print(text.append(separator), member, memory, offset);
                separator = " ";
            }
            offset += group instanceof StructLayout ? member.byteSize() : 0;
        }
        text.append('}');
    }

    private static String ofValue(Object value) {
        if (value instanceof MemorySegment target) {
            return target.address() == 0 ? "<nil>" : "0x".concat(Long.toHexString(target.address()));
        }
        if (value instanceof Float number) {
            return of(number.floatValue());
        }
        if (value instanceof Double number) {
            return of(number.doubleValue());
        }
        if (value instanceof Byte number) {
            return of(number.byteValue());
        }
        return value instanceof Character number ? Integer.toString(number) : value.toString();
    }

    public static String of(byte value) {
        return Integer.toString(Byte.toUnsignedInt(value));
    }

    public static String of(long value) {
        return Long.toString(value);
    }

    // Java's text is the shortest that reads back, but never under two digits, where Go's may have one.
    public static String of(float value) {
        if (!Float.isFinite(value) || value == 0) {
            return special(value);
        }
        BigDecimal digits = new BigDecimal(Float.toString(value));
        if (Math.abs(value) == Math.scalb(1f, Math.getExponent(value))) {
            // Of two texts as near, Java takes the even one. So does Go, but for a float that is a power of two.
            BigDecimal tiesUp = new BigDecimal(value).round(new MathContext(digits.precision(), RoundingMode.HALF_UP));
            digits = tiesUp.floatValue() == value ? tiesUp : digits;
        }
        BigDecimal oneDigit = digits.round(new MathContext(1));
        return finite(oneDigit.floatValue() == value ? oneDigit : digits);
    }

    public static String of(double value) {
        if (!Double.isFinite(value) || value == 0) {
            return special(value);
        }
        BigDecimal digits = BigDecimal.valueOf(value);
        BigDecimal oneDigit = digits.round(new MathContext(1));
        return finite(oneDigit.doubleValue() == value ? oneDigit : digits);
    }

    private static String special(double value) {
        if (Double.isNaN(value)) {
            return "NaN";
        }
        boolean negative = Math.copySign(1, value) < 0;
        return value == 0 ? (negative ? "-0" : "0") : (negative ? "-Inf" : "+Inf");
    }

    private static String finite(BigDecimal value) {
        BigDecimal digits = value.stripTrailingZeros();
        int exponent = digits.precision() - digits.scale() - 1;
        if (exponent >= -4 && exponent < 6) {
            return digits.toPlainString();
        }
        return digits.scaleByPowerOfTen(-exponent)
                .toPlainString()
                .concat(exponent < 0 ? "e-" : "e+")
                .concat(Math.abs(exponent) < 10 ? "0" : "")
                .concat(Integer.toString(Math.abs(exponent)));
    }
}
