package io.offslice.journal;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import io.offslice.internal.memory.ByteArrays;
import io.offslice.internal.memory.Chunk;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/**
 * Writes and checks frames, for one thread at a time.
 *
 * <pre>
 *   0          4      8      16          size
 *   | checksum | size | time | message   | zeroes up to a multiple of 8 |
 * </pre>
 *
 * <p>The checksum is taken with the sequence number in its own place, so a frame passes only as the message that it is.
 *
 * <p>Both ways, the bytes go through a buffer in the first-level cache and are summed there. The JDK's CRC, which the
 * processor computes, would kill the JVM if a mapped file were cut short under it. And what is stored is then what was
 * summed, even if another thread changes the source.
 */
final class Frames {
    /** Bytes before the message. */
    static final int HEADER = 16;

    /** What stands for the size where there is no sound frame. */
    static final int NONE = -1;

    private static final int TIME_AT = 8;

    /** Bytes. The buffer, its source and its target fit in a first-level cache of 32 KiB. */
    private static final int STEP = 8 << 10;

    private final byte[] buffer = new byte[STEP];
    private final ByteBuffer fields = ByteBuffer.wrap(buffer).order(LITTLE_ENDIAN);
    private final CRC32C crc = new CRC32C();

    private long time;

    /** The bytes that a frame takes in its file. */
    static int padded(int size) {
        return (size + Long.BYTES - 1) & -Long.BYTES;
    }

    /** The size that the frame at an offset claims, or {@link #NONE} if it cannot have that size. */
    static int sizeAt(Chunk file, long offset) {
        return sizeOf(firstWord(file, offset), file, offset);
    }

    /** Whether a segment's frames end at an offset, rather than go on with a damaged one. */
    static boolean endAt(Chunk file, long offset) {
        return firstWord(file, offset) == 0;
    }

    private static long firstWord(Chunk file, long offset) {
        return offset <= file.size - Long.BYTES ? file.getLong(offset) : 0;
    }

    private static int sizeOf(long firstWord, Chunk file, long offset) {
        int size = (int) (firstWord >>> Integer.SIZE);
        return size >= HEADER && size <= HEADER + Journal.MAX_MESSAGE_BYTES && padded(size) <= file.size - offset
                ? size
                : NONE;
    }

    /** Stores a frame of {@code size} bytes whose message starts at {@code from}. Its first word goes last. */
    void write(Chunk file, long offset, int size, long sequence, long time, Chunk source, long from) {
        int n = Math.min(padded(size), STEP);
        long sizeBits = (long) size << Integer.SIZE;
        fields.putLong(n - Long.BYTES, 0);
        fields.putLong(0, sizeBits | Integer.toUnsignedLong((int) sequence));
        fields.putLong(TIME_AT, time);
        ByteArrays.copyOut(source, from, buffer, HEADER, Math.min(size, STEP) - HEADER);
        crc.reset();
        crc.update(buffer, 0, n);
        store(TIME_AT, n, file, offset);
        if (size > STEP) {
            writeRest(file, offset, size, source, from - HEADER);
        }
        file.setLong(offset, sizeBits | crc.getValue());
    }

    private void writeRest(Chunk file, long offset, int size, Chunk source, long origin) {
        for (int done = STEP, n; done < size; done += n) {
            n = Math.min(padded(size) - done, STEP);
            fields.putLong(n - Long.BYTES, 0);
            ByteArrays.copyOut(source, origin + done, buffer, 0, Math.min(size - done, STEP));
            crc.update(buffer, 0, n);
            store(0, n, file, offset + done);
        }
    }

    /** Returns the size of the frame at an offset if it is sound and holds that message, and otherwise {@link #NONE}. */
    int check(Chunk file, long offset, long sequence) {
        long firstWord = firstWord(file, offset);
        int size = sizeOf(firstWord, file, offset);
        if (size == NONE) {
            return NONE;
        }
        int n = Math.min(padded(size), STEP);
        load(file, offset, n);
        fields.putLong(0, ((long) size << Integer.SIZE) | Integer.toUnsignedLong((int) sequence));
        time = fields.getLong(TIME_AT);
        crc.reset();
        crc.update(buffer, 0, n);
        if (size > STEP) {
            sumRest(file, offset, padded(size));
        }
        return (int) crc.getValue() == (int) firstWord ? size : NONE;
    }

    private void sumRest(Chunk file, long offset, int bytes) {
        for (int done = STEP, n; done < bytes; done += n) {
            n = Math.min(bytes - done, STEP);
            load(file, offset + done, n);
            crc.update(buffer, 0, n);
        }
    }

    // ByteArrays would do for these two, but takes its general path for a mapped file, which costs a quarter of a read.

    /** Copies bytes of a file to the start of the buffer. */
    private void load(Chunk file, long offset, int n) {
        try {
            MemorySegment.copy(Chunk.NATIVE_SEGMENT.cast(file.segment()), Chunk.BYTE, offset, buffer, 0, n);
        } catch (RuntimeException e) {
            throw file.explain(e);
        }
    }

    /** Copies a range of the buffer to a file, in which the buffer's start belongs at an offset. */
    private void store(int from, int to, Chunk file, long offset) {
        MemorySegment target = Chunk.NATIVE_SEGMENT.cast(file.segment());
        MemorySegment.copy(buffer, from, target, Chunk.BYTE, offset + from, to - from);
    }

    /** The time of the frame that {@link #check} has just passed. */
    long time() {
        return time;
    }
}
