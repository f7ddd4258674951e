package io.offslice.misuse;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import io.offslice.ByteSlice;
import io.offslice.LongSlice;
import io.offslice.Slice;
import io.offslice.SliceScope;
import io.offslice.StructSlice;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** A type of slice whose public methods are found by reflection, so that a new method is misused like the rest. */
enum Subject {
    BYTES(ByteSlice.class),
    LONGS(LongSlice.class),
    STRUCTS(StructSlice.class);

    private static final MemoryLayout PAIR = MemoryLayout.structLayout(JAVA_LONG, JAVA_LONG);

    private final Class<? extends Slice> type;

    Subject(Class<? extends Slice> type) {
        this.type = type;
    }

    Slice nil(SliceScope scope) {
        return switch (this) {
            case BYTES -> ByteSlice.nil(scope);
            case LONGS -> LongSlice.nil(scope);
            case STRUCTS -> StructSlice.nil(scope, PAIR);
        };
    }

    /** A full slice of so many bytes, no two neighbours of which are equal. */
    Slice filled(SliceScope scope, long bytes) {
        Slice slice = nil(scope);
        MemorySegment memory = slice.remake(bytes / slice.elementSize()).asSegment();
        for (long i = 0; i < bytes; i += Long.BYTES) {
            memory.set(JAVA_LONG, i, 0x0807_0605_0403_0201L - i);
        }
        return slice;
    }

    List<Call> calls() {
        return Call.allOf(type);
    }
}
