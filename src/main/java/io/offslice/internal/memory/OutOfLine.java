package io.offslice.internal.memory;

import java.util.function.BiFunction;

/**
 * Keeps slow paths, and the building of exceptions, out of the code that C2 compiles for their callers.
 *
 * <p>Once a slow path has been taken often enough, C2 inlines it. The accessor around it is then too big to inline
 * anywhere, and every loop pays for a call. C2 does not inline the methods of a {@code Throwable}, except as the first
 * call of what it is compiling. So a slow path is a static method of a subclass, reached through a second one.
 */
@SuppressWarnings("serial") // It has no instance.
public abstract class OutOfLine extends Exception {
    /** Makes an exception from a subject and up to two numbers. It must capture nothing. */
    @FunctionalInterface
    public interface Failure<T> {
        RuntimeException of(T subject, long a, long b);
    }

    protected OutOfLine() {}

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
