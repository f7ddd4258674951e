package io.offslice;

import io.offslice.internal.memory.Chunk;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;
import java.util.Objects;

/**
 * A slice as Go lays it out on amd64, for handing to Go or C: a pointer, a length and a capacity, in 24 bytes.
 *
 * {@snippet :
 * MemorySegment header = GoHeader.write(numbers, memory.allocate(GoHeader.LAYOUT));
 * appendSquares.invokeExact(header); // func appendSquares(s *[]int64)
 * GoHeader.readLen(numbers, header);
 * }
 *
 * <p>The pointer is raw. It borrows the block as {@link Slice#asSegment} does, and nothing checks its use. Take a {@link
 * Slice#pin} if native code may use it after the slice is released, and keep the arena open until native code is done.
 * No method here makes garbage or needs native access.
 */
public final class GoHeader {
    /** The members are {@code data}, {@code len} and {@code cap}, as in the {@code GoSlice} that cgo declares. */
    public static final StructLayout LAYOUT = MemoryLayout.structLayout(
                    ValueLayout.ADDRESS.withName("data"),
                    ValueLayout.JAVA_LONG.withName("len"),
                    ValueLayout.JAVA_LONG.withName("cap"))
            .withName("GoSlice");

    private static final long DATA = 0;
    private static final long LEN = 8;
    private static final long CAP = 16;

    /** Go knows nil by its null pointer, so a slice that has no bytes but is not nil points here. */
    private static final long ZEROBASE = Arena.global().allocate(1, 64).address();

    private GoHeader() {}

    /**
     * Writes a slice's header at the start of a segment. Only a nil slice has a null pointer.
     *
     * @return the target
     * @throws IndexOutOfBoundsException if the target has fewer than 24 bytes
     * @throws ArenaLimitException if Netty has yet to send bytes in the spare capacity, so that the slice must move, and
     *     the arena refuses
     * @throws IllegalStateException if the slice, its arena or the memory that it wraps is closed
     */
    public static MemorySegment write(Slice slice, MemorySegment target) {
        return write(slice, target, 0);
    }

    /**
     * As {@link #write(Slice, MemorySegment)}, at an offset in bytes.
     *
     * @return the target
     */
    public static MemorySegment write(Slice slice, MemorySegment target, long offset) {
        Builtins.checkSource(slice, slice);
        Objects.checkFromIndexSize(offset, LAYOUT.byteSize(), target.byteSize());
        slice.lend();
        target.set(Chunk.LONG, offset + DATA, dataOf(slice));
        target.set(Chunk.LONG, offset + LEN, slice.length());
        target.set(Chunk.LONG, offset + CAP, slice.capacity());
        return target;
    }

    /**
     * Gives a slice the length in a header that native code has appended to within the capacity, or shortened.
     *
     * @return the slice
     * @throws IllegalArgumentException if the header points elsewhere, as it does after an append beyond the capacity,
     *     or does not have {@code 0 <= len <= cap <= slice.cap()}; the slice is then unchanged
     */
    public static <S extends Slice> S readLen(S slice, MemorySegment header) {
        return readLen(slice, header, 0);
    }

    /**
     * As {@link #readLen(Slice, MemorySegment)}, at an offset in bytes.
     *
     * @return the slice
     */
    public static <S extends Slice> S readLen(S slice, MemorySegment header, long offset) {
        long expected = dataOf(slice);
        long data = header.get(Chunk.LONG, offset + DATA);
        long len = header.get(Chunk.LONG, offset + LEN);
        long cap = header.get(Chunk.LONG, offset + CAP);
        if (data != expected) {
            throw new IllegalArgumentException("the header has moved: it points to 0x" + Long.toHexString(data)
                    + " and the slice to 0x" + Long.toHexString(expected)
                    + "; grow the slice before writing its header, and append only within the capacity");
        }
        if (len < 0 || len > cap || cap > slice.capacity()) {
            throw new IllegalArgumentException(
                    "the header has len " + len + " and cap " + cap + ", but the slice has cap " + slice.capacity());
        }
        return Headers.assign(slice, slice, 0, len);
    }

    private static long dataOf(Slice slice) {
        Builtins.checkSource(slice, slice);
        if (slice.block > 0) {
            return slice.chunk.address(slice.start);
        }
        return slice.block == Slice.NIL ? 0 : ZEROBASE;
    }
}
