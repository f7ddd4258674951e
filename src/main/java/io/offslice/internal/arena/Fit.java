package io.offslice.internal.arena;

/** What a request asks of the free run that it is cut from. */
enum Fit {
    /** As short as will do. */
    BEST,
    /** With pages behind it, since the block is growing. */
    ROOMY,
    /** Nothing, since no new chunk can be had. */
    ANY
}
