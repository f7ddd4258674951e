package io.offslice;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.MemoryLayout;
import java.util.function.Function;

/** Element types that between them take every path of the slice core. */
enum Kind {
    BYTE(ByteSlice::nil),
    SHORT(ShortSlice::nil),
    INT(IntSlice::nil),
    LONG(LongSlice::nil),
    FLOAT(FloatSlice::nil),
    DOUBLE(DoubleSlice::nil),
    ZERO_SIZE(MemoryLayout.structLayout()),
    THREE_BYTES(MemoryLayout.sequenceLayout(3, JAVA_BYTE)),
    TWELVE_BYTES(MemoryLayout.sequenceLayout(3, JAVA_INT)),
    WITH_ADDRESS(MemoryLayout.structLayout(JAVA_LONG, ADDRESS)),
    OVER_ALIGNED(MemoryLayout.sequenceLayout(32, JAVA_LONG).withByteAlignment(256));

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private final Function<SliceArena, Slice> nil;

    Kind(Function<SliceArena, Slice> nil) {
        this.nil = nil;
    }

    Kind(MemoryLayout layout) {
        this(arena -> StructSlice.nil(arena, layout));
    }

    Slice nil(SliceArena arena) {
        return nil.apply(arena);
    }
}
