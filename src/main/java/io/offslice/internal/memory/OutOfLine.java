package io.offslice.internal.memory;

import java.util.function.Supplier;

/**
 * Keeps slow paths, and the building of exceptions, out of the code that C2 compiles for their callers.
 *
 * <p>Once a slow path has been taken often enough, C2 inlines it. The accessor around it is then too big to inline
 * anywhere, and every loop pays for a call. C2 does not inline the methods of a {@code Throwable}, except as the first
 * call of what it is compiling. So a slow path is a static method of a subclass, reached through a second one.
 */
@SuppressWarnings("serial") // It has no instance.
public abstract class OutOfLine extends Exception {
    /** Makes an exception from a subject and up to two numbers. Fast paths keep one in a constant. */
    @FunctionalInterface
    public interface Failure<T> {
        RuntimeException of(T subject, long a, long b);
    }

    protected OutOfLine() {}

    public static <T> RuntimeException build(Failure<T> failure, T subject, long a, long b) {
        return call(failure, subject, a, b);
    }

    /** The same for a lambda, which must capture something: see {@code io.offslice.Initialisers}. */
    public static RuntimeException build(Supplier<RuntimeException> failure) {
        return call(failure);
    }

    public static RuntimeException illegalState(String message) {
        return newIllegalState(message);
    }

    private static RuntimeException newIllegalState(String message) {
        return new IllegalStateException(message);
    }

    private static RuntimeException call(Supplier<RuntimeException> failure) {
        return failure.get();
    }

    private static <T> RuntimeException call(Failure<T> failure, T subject, long a, long b) {
        return failure.of(subject, a, b);
    }
}
