package io.offslice.internal.memory;

import java.util.function.BiFunction;

/**
 * Builds an exception without the JIT inlining the work.
 *
 * <p>Once a program has caught some exceptions, C2 counts the path that builds them as hot and inlines it. The accessor
 * around it is then too big to inline anywhere, and every loop pays for a call. C2 does not inline the methods of a
 * {@code Throwable}, except as the first call of what it is compiling: hence the superclass, and the two steps.
 */
@SuppressWarnings("serial") // It has no instance.
public final class OutOfLine extends Exception {
    /** Makes an exception from a subject and up to two numbers. It must capture nothing. */
    @FunctionalInterface
    public interface Failure<T> {
        RuntimeException of(T subject, long a, long b);
    }

    private OutOfLine() {}

    public static <T> RuntimeException build(Failure<T> failure, T subject, long a, long b) {
        return call(failure, subject, a, b);
    }

    /** The same for a failure that is made from two objects. */
    public static <T, U> RuntimeException build(BiFunction<T, U, RuntimeException> failure, T subject, U other) {
        return call(failure, subject, other);
    }

    private static <T, U> RuntimeException call(BiFunction<T, U, RuntimeException> failure, T subject, U other) {
        return failure.apply(subject, other);
    }

    private static <T> RuntimeException call(Failure<T> failure, T subject, long a, long b) {
        return failure.of(subject, a, b);
    }
}
