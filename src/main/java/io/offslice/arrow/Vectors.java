package io.offslice.arrow;

import io.offslice.ByteSlice;
import io.offslice.DoubleSlice;
import io.offslice.FloatSlice;
import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.ShortSlice;
import io.offslice.Slice;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.SliceAccess;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.ReferenceManager;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.ValueVector;
import org.apache.arrow.vector.ipc.message.ArrowFieldNode;
import org.apache.arrow.vector.types.Types.MinorType;
import org.apache.arrow.vector.types.pojo.Field;

/** Makes vectors of slices, and points slices at vectors. */
final class Vectors {
    /** Bytes. The most that the JDK puts in a {@code ByteBuffer}, which is the only unrestricted way to Arrow's memory. */
    private static final int LONGEST_VIEW = Integer.MAX_VALUE - 8;

    private Vectors() {}

    static FieldVector numbers(String name, Slice slice, BufferAllocator allocator) {
        int count = checkCount(slice.len());
        try (ArrowBuf values = SliceAllocation.bufferOf(slice, count, allocator)) {
            return load(name, typeOf(slice), count, allocator, List.of(allocator.getEmpty(), values));
        }
    }

    static FieldVector strings(String name, IntSlice offsets, ByteSlice utf8, BufferAllocator allocator) {
        if (offsets.isEmpty()) {
            // Arrow's format has one offset even for no strings, and other readers insist on it.
            try (IntSlice zero = IntSlice.make(offsets.arena(), 1)) {
                return strings(name, zero, utf8, allocator);
            }
        }
        int count = checkCount(offsets.len()) - 1;
        // The bytes stop at the last offset, so that a string which Arrow adds cannot overwrite those after it.
        int end = checkOffsets(offsets, utf8.len());
        try (ArrowBuf starts = SliceAllocation.bufferOf(offsets, count + 1L, allocator);
                ArrowBuf text = SliceAllocation.bufferOf(utf8, end, allocator)) {
            return load(name, MinorType.VARCHAR, count, allocator, List.of(allocator.getEmpty(), starts, text));
        }
    }

    private static int checkCount(long count) {
        if (count > Integer.MAX_VALUE) {
            throw new IllegalArgumentException(count + " elements do not fit an Arrow vector; pass shorter views");
        }
        return (int) count;
    }

    /** Returns the last. */
    private static int checkOffsets(IntSlice offsets, long bytes) {
        int previous = 0;
        for (long i = 0, n = offsets.len(); i < n; i++) {
            int offset = offsets.get(i);
            if (offset < previous || offset > bytes) {
                throw new IllegalArgumentException("offsets[" + i + "] is " + offset + ", but must be from " + previous
                        + " to " + bytes + ": offsets never fall, and lie within the text");
            }
            previous = offset;
        }
        return previous;
    }

    /** The vector takes references of its own. Given an empty first buffer, Arrow marks every value as valid. */
    private static FieldVector load(
            String name, MinorType type, int count, BufferAllocator allocator, List<ArrowBuf> buffers) {
        FieldVector vector = Field.nullable(name, type.getType()).createVector(allocator);
        try {
            vector.loadFieldBuffers(new ArrowFieldNode(count, 0), buffers);
            return vector;
        } catch (RuntimeException | Error e) {
            vector.close();
            throw e;
        }
    }

    static void view(Slice target, ValueVector vector) {
        int bytes = checkViewable(target, vector);
        if (bytes == 0) {
            SliceAccess.get().wrap(target, Chunk.NONE);
            return;
        }
        ArrowBuf values = vector.getDataBuffer();
        ReferenceManager references = values.getReferenceManager();
        Chunk chunk = Chunk.wrap(MemorySegment.ofBuffer(values.nioBuffer(0, bytes)), references::release);
        references.retain();
        try {
            SliceAccess.get().wrap(target, chunk);
        } catch (RuntimeException | Error e) {
            chunk.close();
            throw e;
        }
    }

    /** Returns the size of the values in bytes. */
    private static int checkViewable(Slice target, ValueVector vector) {
        MinorType type = typeOf(target);
        if (vector.getMinorType() != type) {
            throw refusal(
                    vector,
                    "it holds " + vector.getMinorType() + ", and "
                            + target.getClass().getSimpleName() + " needs " + type);
        }
        int nulls = vector.getNullCount();
        if (nulls > 0) {
            throw refusal(vector, nulls + " of its " + vector.getValueCount() + " values are null");
        }
        long size = target.elementSize();
        long bytes = vector.getValueCount() * size;
        if (bytes > LONGEST_VIEW) {
            throw refusal(vector, "its " + bytes + " bytes are not under 2 GiB; split it with a TransferPair");
        }
        if (bytes > 0 && vector.getDataBuffer().memoryAddress() % size != 0) {
            throw refusal(vector, "its values are not aligned to " + size + " bytes; copy it with VectorAppender");
        }
        return (int) bytes;
    }

    private static IllegalArgumentException refusal(ValueVector vector, String cause) {
        return new IllegalArgumentException("cannot view the vector \"" + vector.getName() + "\": " + cause);
    }

    private static MinorType typeOf(Slice slice) {
        return switch (slice) {
            case ByteSlice _ -> MinorType.TINYINT;
            case ShortSlice _ -> MinorType.SMALLINT;
            case IntSlice _ -> MinorType.INT;
            case LongSlice _ -> MinorType.BIGINT;
            case FloatSlice _ -> MinorType.FLOAT4;
            case DoubleSlice _ -> MinorType.FLOAT8;
            default ->
                throw new IllegalArgumentException("Arrow has no vector for a "
                        + slice.getClass().getSimpleName() + "; use a slice for each field");
        };
    }
}
