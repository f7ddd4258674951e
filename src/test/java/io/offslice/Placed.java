package io.offslice;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Bytes as a range of a slice, for methods that read whole words and must ignore what lies around their range. */
record Placed(ByteSlice s, long from, long to) {
    /** The bytes amid others that would change a result, and then at the very end of their memory. */
    static List<Placed> everyWay(SliceArena arena, byte[] bytes, byte[] around) {
        ByteSlice amid = ByteSlice.nil(arena)
                .append(0)
                .appendAll(around)
                .appendAll(bytes)
                .appendAll(around)
                .appendLong(0)
                .reslice(1);
        MemorySegment exact = Arena.ofAuto().allocate(bytes.length).copyFrom(MemorySegment.ofArray(bytes));
        return List.of(
                new Placed(amid, around.length, (long) around.length + bytes.length),
                new Placed(ByteSlice.wrap(arena, exact), 0, bytes.length));
    }

    /** One byte for each char. */
    static byte[] latin1(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    /** The index of the slice for one of the bytes, or -1. */
    long index(int found) {
        return found < 0 ? -1 : from + found;
    }
}
