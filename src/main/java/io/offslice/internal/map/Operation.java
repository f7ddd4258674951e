package io.offslice.internal.map;

/** What a call does with a key. For a key that is missing, each gives its operand. */
public enum Operation {
    /** Gives 1. */
    CONTAINS(false),
    /** Gives 1. {@link Directory#found} does it. */
    DELETE(false),
    GET(false),
    PUT(true),
    PUT_IF_ABSENT(true),
    ADD(true);

    /** Whether a missing key is inserted, with the operand as its value. */
    final boolean inserts;

    Operation(boolean inserts) {
        this.inserts = inserts;
    }

    /** Acts on a key that is there. These are tests and not a switch, which the JIT does not fold for a constant. */
    long apply(Table table, long slot, long operand) {
        if (this == GET || this == PUT_IF_ABSENT) {
            return table.value(slot);
        }
        if (this == CONTAINS) {
            return 1;
        }
        long value = this == ADD ? table.value(slot) + operand : operand;
        table.setValue(slot, value);
        return value;
    }
}
