package io.offslice;

import org.jspecify.annotations.Nullable;

/** What {@link ByteSlice} has beyond the other primitive slices. It stands apart because that class is generated. */
abstract class AbstractByteSlice extends Slice {
    AbstractByteSlice(SliceArena arena, @Nullable SliceScope scope, ElementType type) {
        super(arena, scope, type);
    }
}
