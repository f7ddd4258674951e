package io.offslice.internal.arena;

/** Why a chunk could not be had. */
enum Shortage {
    /** The arena's limit, or a budget. */
    CEILING,
    SYSTEM
}
