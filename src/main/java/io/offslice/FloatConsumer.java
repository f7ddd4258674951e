package io.offslice;

/** An action on a {@code float}, which the JDK has no unboxed interface for. */
@FunctionalInterface
public interface FloatConsumer {
    /** Acts on a value. */
    void accept(float value);
}
