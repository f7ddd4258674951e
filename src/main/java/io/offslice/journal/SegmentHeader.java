package io.offslice.journal;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import io.offslice.internal.log.LogFile;
import io.offslice.internal.memory.ByteArrays;
import io.offslice.internal.memory.Chunk;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** A copy of the start of a segment: the fields that are stored as the writer rolls to it, and its {@link Index}. */
final class SegmentHeader {
    /** Bytes. The frames start here. */
    static final int SIZE = 2048;

    /** How many sizes of run {@link #latestOfRun} knows: one for each bit of a segment's number. */
    static final int LEVELS = Head.FILE_BITS;

    /** The bytes {@code 89 'S' 'J' 'S' 'G' CR LF 1A}. */
    private static final long SIGNATURE = 0x1A0A0D47534A5389L;

    private static final int VERSION_AT = 8;
    private static final int CRC_AT = 12;
    private static final int ID_AT = 16;
    private static final int NUMBER_AT = 24;
    private static final int FILE_SIZE_AT = 32;
    private static final int FIRST_AT = 40;
    private static final int BYTES_BEFORE_AT = 48;
    private static final int LATEST_AT = 64;

    private final byte[] bytes = new byte[SIZE];
    private final ByteBuffer fields = ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);

    private SegmentHeader() {}

    /** The header of a journal's very first segment. */
    static SegmentHeader first(long id, long fileSize) {
        SegmentHeader header = new SegmentHeader();
        header.fields.putLong(0, SIGNATURE).putInt(VERSION_AT, Head.VERSION).putLong(ID_AT, id);
        return header.seal(fileSize);
    }

    /** The header of the segment that follows this one, which ends at {@code end}. */
    SegmentHeader next(Position end, long fileSize) {
        SegmentHeader next = new SegmentHeader();
        next.fields
                .put(0, fields, 0, NUMBER_AT)
                .putLong(NUMBER_AT, number() + 1)
                .putLong(FIRST_AT, end.sequence())
                .putLong(BYTES_BEFORE_AT, bytesBefore() + fileSize());
        for (int level = 0; level < LEVELS; level++) {
            boolean startsRun = Long.numberOfTrailingZeros(number()) >= level;
            long latest = startsRun ? end.latest() : Math.max(end.latest(), latestOfRun(level));
            next.fields.putLong(LATEST_AT + level * Long.BYTES, latest);
        }
        return next.seal(fileSize);
    }

    private SegmentHeader seal(long fileSize) {
        fields.putLong(FILE_SIZE_AT, fileSize).putInt(CRC_AT, crc());
        return this;
    }

    /** Returns null unless the file starts with a sound header of that journal and that number. */
    static @Nullable SegmentHeader read(LogFile file, long id, long number) throws IOException {
        SegmentHeader header = new SegmentHeader();
        ByteBuffer fields = header.fields;
        boolean sound = file.read(0, header.bytes, SIZE) == SIZE
                && fields.getLong(0) == SIGNATURE
                && fields.getInt(VERSION_AT) == Head.VERSION
                && fields.getInt(CRC_AT) == header.crc()
                && header.id() == id
                && header.number() == number;
        return sound ? header : null;
    }

    void storeIn(Chunk file) {
        ByteArrays.copyIn(bytes, 0, file, 0, Index.START);
    }

    private int crc() {
        CRC32C crc = new CRC32C();
        crc.update(bytes, ID_AT, Index.START - ID_AT);
        return (int) crc.getValue();
    }

    long id() {
        return fields.getLong(ID_AT);
    }

    long number() {
        return fields.getLong(NUMBER_AT);
    }

    long fileSize() {
        return fields.getLong(FILE_SIZE_AT);
    }

    long firstSequence() {
        return fields.getLong(FIRST_AT);
    }

    /** The total size of all earlier segments, deleted or not. */
    long bytesBefore() {
        return fields.getLong(BYTES_BEFORE_AT);
    }

    /**
     * The greatest time in the earlier segments, back to the nearest whose number is a multiple of 2<sup>level</sup>.
     * These make a Fenwick tree, in which a search skips whole runs of files however the times rise and fall.
     */
    long latestOfRun(int level) {
        return fields.getLong(LATEST_AT + level * Long.BYTES);
    }

    Position start() {
        return new Position(number(), SIZE, firstSequence(), Long.MIN_VALUE);
    }

    /** The places that the index had when this copy was read. */
    List<Position> indexed() {
        return Index.read(fields, start());
    }
}
