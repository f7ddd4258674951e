package io.offslice.internal.arena;

/** What a cache counts, with a number of bytes, besides the blocks that pass through it. */
enum Event {
    LARGE_ALLOCATION,
    /** A large block has gained bytes in place. */
    EXTENSION,
    /** Of a block that goes elsewhere: a large one, or one bound for quarantine. */
    RELEASE,
    /** Of a slice's capacity, with the bytes moved. */
    GROWTH
}
