package io.offslice.internal.map;

/**
 * What a call does with a key. Each returns its operand if the key is missing, and otherwise the value that it leaves
 * or removes, unless it says that it returns 1.
 *
 * <p>Code tells them apart with {@code ==}, which the JIT folds for a constant. It does not fold a switch or a field.
 */
public enum Operation {
    GET,
    /** Returns 1. */
    CONTAINS,
    PUT,
    PUT_IF_ABSENT,
    ADD,
    REMOVE,
    /** Returns 1. */
    DELETE;

    /** Whether a missing key is inserted, with the operand as its value. */
    boolean inserts() {
        return this == PUT || this == PUT_IF_ABSENT || this == ADD;
    }

    boolean deletes() {
        return this == REMOVE || this == DELETE;
    }
}
