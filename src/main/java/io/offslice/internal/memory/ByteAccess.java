package io.offslice.internal.memory;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a bridge in another package needs of a slice's insides. The slices' package installs the one instance before
 * any slice of bytes exists.
 */
public abstract class ByteAccess {
    private static @Nullable ByteAccess installed;

    public static void install(ByteAccess access) {
        installed = access;
    }

    public static ByteAccess get() {
        return Objects.requireNonNull(installed);
    }

    /** Meaningful only while the capacity is above 0, as is {@link #offset}. */
    public abstract Chunk chunk(Object slice);

    public abstract long offset(Object slice);

    /** Checks that this thread can read the slice's memory. */
    public abstract void checkReadable(Object slice);

    /** Takes a share of the slice's block, if it has one, so that growth does not free what a borrowed view shows. */
    public abstract long pin(Object slice);

    public abstract void unpin(Object slice, long pin);
}
