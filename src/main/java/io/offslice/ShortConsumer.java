package io.offslice;

/** An action on a {@code short}, which the JDK has no unboxed interface for. */
@FunctionalInterface
public interface ShortConsumer {
    /** Acts on a value. */
    void accept(short value);
}
