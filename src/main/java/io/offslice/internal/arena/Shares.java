package io.offslice.internal.arena;

/** Reads share counts. */
public final class Shares {
    private Shares() {}

    /** How many holders a block has. Unlike {@link Allocator#isShared}, this leaves out the owner of wrapped memory. */
    public static int of(Allocator allocator, long block) {
        return allocator.spanOf(block).sharesOf(block);
    }
}
