package io.offslice;

/** An action on a {@code byte}, which the JDK has no unboxed interface for. */
@FunctionalInterface
public interface ByteConsumer {
    /** Acts on a value. */
    void accept(byte value);
}
