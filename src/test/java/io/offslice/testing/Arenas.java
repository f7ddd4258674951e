package io.offslice.testing;

import io.offslice.SliceArena;

/** The kinds of arena that a contract suite runs over. A checked one fails a test that leaks. */
public enum Arenas {
    CONFINED,
    SHARED,
    CHECKED;

    public SliceArena.Builder builder() {
        return switch (this) {
            case CONFINED -> SliceArena.builder();
            case SHARED -> SliceArena.builder().shared();
            case CHECKED -> SliceArena.builder().checked();
        };
    }

    public SliceArena open() {
        return builder().build();
    }
}
