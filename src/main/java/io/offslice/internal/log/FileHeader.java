package io.offslice.internal.log;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.lang.foreign.MemoryLayout;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * The header of a new log of one element type, against which a file's header is checked. {@link State} has the part
 * that changes afterwards.
 */
final class FileHeader {
    /** Bytes. The elements start here. */
    static final int SIZE = 4096;

    /** The first byte is no text, and a conversion of line ends changes the last three. */
    private static final byte[] MAGIC = {(byte) 0x89, 'S', 'L', 'O', 'G', '\r', '\n', 0x1A};

    private static final int VERSION = 1;

    private static final int VERSION_AT = 8;
    private static final int CRC_AT = 12;
    private static final int ELEMENT_SIZE_AT = 16;
    private static final int DESCRIPTION_AT = State.END;

    /** Bytes. */
    final long elementSize;

    private final MemoryLayout layout;
    private final byte[] bytes = new byte[SIZE];

    /** Throws {@link IllegalArgumentException} if no log can have such elements. */
    FileHeader(MemoryLayout layout) {
        this.layout = layout;
        elementSize = layout.byteSize();
        if (elementSize == 0) {
            throw new IllegalArgumentException("a log's elements cannot have a size of 0");
        }
        if (layout.byteAlignment() > SIZE) {
            throw new IllegalArgumentException(
                    "a log aligns its elements to at most " + SIZE + " bytes, not " + layout.byteAlignment());
        }
        byte[] description = Description.of(layout).getBytes(US_ASCII);
        if (description.length > SIZE - DESCRIPTION_AT) {
            throw new IllegalArgumentException("the layout takes " + description.length
                    + " bytes to describe, and a log's header has " + (SIZE - DESCRIPTION_AT)
                    + "; shorten the members' names, or make arrays of members that repeat");
        }
        ByteBuffer fields = fieldsOf(bytes)
                .put(0, MAGIC)
                .putInt(VERSION_AT, VERSION)
                .putLong(ELEMENT_SIZE_AT, elementSize)
                .put(DESCRIPTION_AT, description);
        fields.putInt(CRC_AT, crcOf(bytes));
        State.initialise(fields);
    }

    /**
     * Whether a file is empty, or is what a loss of power can leave of {@link #create}: this header and no more, with
     * zeroes in place of some of it. Neither holds anything that could be lost.
     */
    boolean isUnfinishedIn(LogFile file) throws IOException {
        long size = file.size();
        if (size != SIZE) {
            return size == 0;
        }
        byte[] found = read(file);
        for (int i = 0; i < found.length; i++) {
            if (found[i] != 0 && found[i] != bytes[i]) {
                return false;
            }
        }
        return !Arrays.equals(found, bytes);
    }

    /** Makes an unfinished file an empty log, on the disk. If that fails, the file is left empty. */
    void create(LogFile file) throws IOException {
        Description.checkNames(layout);
        try {
            file.write(0, bytes, SIZE);
            file.sync();
        } catch (IOException e) {
            file.truncate(0);
            throw e;
        }
    }

    /** Checks that a file starts with a sound header of this version and element type. */
    void check(LogFile file) throws IOException {
        byte[] found = read(file);
        int compared = Math.min(found.length, MAGIC.length);
        if (!Arrays.equals(found, 0, compared, MAGIC, 0, compared)) {
            throw file.failure("not a log: it does not start with a log's signature");
        }
        if (found.length < SIZE) {
            throw file.cutShort(SIZE);
        }
        ByteBuffer fields = fieldsOf(found);
        int version = fields.getInt(VERSION_AT);
        if (version != VERSION) {
            throw file.failure("the log has format version " + Integer.toUnsignedString(version)
                    + ", and this release of offslice reads version " + VERSION);
        }
        if (fields.getInt(CRC_AT) != crcOf(found)) {
            throw file.failure("the log's header is damaged: its CRC is wrong");
        }
        if (!Arrays.equals(found, DESCRIPTION_AT, SIZE, bytes, DESCRIPTION_AT, SIZE)) {
            throw file.failure(
                    "the log has another element type: it holds " + describe(found) + ", not " + describe(bytes));
        }
        if (!Arrays.equals(found, 0, State.START, bytes, 0, State.START)) {
            throw file.failure("the log's header is damaged: its fields disagree with its element type");
        }
    }

    /** As much of a header as the file has. */
    private static byte[] read(LogFile file) throws IOException {
        byte[] found = new byte[SIZE];
        return Arrays.copyOf(found, file.read(0, found, SIZE));
    }

    /** The description, with nothing in it that a terminal would obey. */
    private static String describe(byte[] header) {
        return new String(header, DESCRIPTION_AT, SIZE - DESCRIPTION_AT, US_ASCII)
                .replace("\0", "")
                .replaceAll("[^ -~]", "?");
    }

    private static int crcOf(byte[] header) {
        CRC32 crc = new CRC32();
        crc.update(header, ELEMENT_SIZE_AT, State.START - ELEMENT_SIZE_AT);
        crc.update(header, DESCRIPTION_AT, SIZE - DESCRIPTION_AT);
        return (int) crc.getValue();
    }

    private static ByteBuffer fieldsOf(byte[] header) {
        return ByteBuffer.wrap(header).order(LITTLE_ENDIAN);
    }
}
