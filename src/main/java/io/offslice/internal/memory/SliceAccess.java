package io.offslice.internal.memory;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a bridge in another package needs of a slice beyond its public methods. The slices' package installs the one instance before
 * any slice of bytes exists.
 */
public abstract class SliceAccess {
    private static @Nullable SliceAccess installed;

    public static void install(SliceAccess access) {
        installed = access;
    }

    public static SliceAccess get() {
        return Objects.requireNonNull(installed);
    }

    /** Meaningful only while the capacity is above 0, as is {@link #offset}. */
    public abstract Chunk chunk(Object slice);

    public abstract long offset(Object slice);

    /** Checks that this thread can read the slice's memory. */
    public abstract void checkReadable(Object slice);

    /** As {@link #checkReadable}, and checks a range against the length. Returns where it starts in the chunk. */
    public abstract long checkRange(Object slice, long from, long to);

    /** Must be called before a slice's address, or a buffer over it, is handed out. Growth then keeps the block. */
    public abstract void lend(Object slice);

    /**
     * Returns a {@code Pin} for a library that uses the raw address. Until it is closed, the arena's close leaves that
     * memory in place, and throws. The slice has a block of a shared arena's own.
     */
    public abstract Object pinAddress(Object slice);

    /** Points a slice at all of a wrapped chunk. The last share, or the arena's close, closes the chunk. */
    public abstract void wrap(Object slice, Chunk chunk);

    /**
     * Takes a share of the slice's block if appending {@code n} bytes might move the slice. The source of that append
     * may be borrowed from the block, which the move would free.
     *
     * @return what {@link #release} needs
     */
    public abstract long retain(Object slice, long n);

    /** Gives up the share, if any, that {@link #retain} took. */
    public abstract void release(Object slice, long retained);
}
