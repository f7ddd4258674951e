package io.offslice;

import com.google.errorprone.annotations.CheckReturnValue;
import java.util.Objects;

/**
 * An order of structs. Each is given as a slice and an index, so a lambda need capture nothing. Every
 * {@link StructField} is one.
 *
 * {@snippet :
 * static final StructComparator PRIORITY = PRICE.reversed().thenComparing(TIME);
 * }
 */
@FunctionalInterface
public interface StructComparator {
    /** {@return a number below, at or above zero as {@code a[i]} comes before, with or after {@code b[j]}} */
    int compare(StructSlice a, long i, StructSlice b, long j);

    /** {@return a new comparator for the opposite order} */
    @CheckReturnValue
    default StructComparator reversed() {
        return (a, i, b, j) -> compare(b, j, a, i);
    }

    /** {@return a new comparator that asks {@code next} where this one finds a tie} */
    @CheckReturnValue
    default StructComparator thenComparing(StructComparator next) {
        Objects.requireNonNull(next, "next");
        return (a, i, b, j) -> {
            int first = compare(a, i, b, j);
            return first != 0 ? first : next.compare(a, i, b, j);
        };
    }
}
