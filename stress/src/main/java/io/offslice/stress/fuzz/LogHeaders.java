package io.offslice.stress.fuzz;

import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.SliceLog;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.LongStream;
import java.util.zip.CRC32;

/**
 * Damages the header of a log that has an unforced tail. A reader and a writer must both refuse the file and leave it
 * untouched, or both show the same true start of it, which verifies.
 */
public final class LogHeaders {
    private static final int HEADER = 4096;
    private static final long REFUSED = -1;
    private static final long[] ELEMENTS = LongStream.rangeClosed(1, 30).toArray();

    private static final SliceArena ARENA = SliceArena.ofShared();
    private static final Path PATH;
    private static final byte[] SOUND;

    static {
        try (LongSlice elements = LongSlice.of(ARENA, ELEMENTS)) {
            PATH = Files.createTempFile("offslice-fuzz", ".slog");
            PATH.toFile().deleteOnExit();
            try (SliceLog log = SliceLog.open(PATH, elements)) {
                log.append(elements, 0, 10);
                log.force();
                for (long i = log.len(); i < ELEMENTS.length; i++) {
                    log.append(elements, i, i + 1);
                }
                SOUND = Arrays.copyOf(Files.readAllBytes(PATH), HEADER + ELEMENTS.length * Long.BYTES);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private LogHeaders() {}

    /**
     * Jazzer's entry. The first two bytes say whether to mend the CRC and how much to cut off the file. Each three that
     * follow are a position in the header and the byte to put there.
     */
    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        if (input.length < 2) {
            return;
        }
        ByteBuffer edits = ByteBuffer.wrap(input);
        int choices = edits.getChar();
        byte[] file = SOUND.clone();
        while (edits.remaining() >= 3) {
            file[edits.getChar() % HEADER] = edits.get();
        }
        if ((choices & 1) != 0) {
            CRC32 crc = new CRC32();
            crc.update(file, 16, 48);
            crc.update(file, 1024, HEADER - 1024);
            ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putInt(12, (int) crc.getValue());
        }
        // An empty file is no damaged log: a writer makes a new one of it.
        file = Arrays.copyOf(file, file.length - ((choices & 2) == 0 ? 0 : (choices >> 2) % file.length));
        Files.write(PATH, file);
        long read = shownLength(false);
        checkUntouched(file);
        long written = shownLength(true);
        if (written == REFUSED) {
            checkUntouched(file);
        }
        boolean createdAnew = read == REFUSED && written == 0 && file.length == HEADER;
        if (read != written && !createdAnew) {
            throw new AssertionError("the reader found " + read + " elements and the writer " + written);
        }
    }

    private static long shownLength(boolean asWriter) throws IOException {
        try (LongSlice view = LongSlice.nil(ARENA)) {
            SliceLog opened;
            try {
                opened = asWriter ? SliceLog.open(PATH, view) : SliceLog.openReader(PATH, view);
            } catch (FileSystemException e) {
                return REFUSED;
            }
            try (SliceLog log = opened) {
                long[] shown = log.view(view, 0, log.len()).toArray();
                if (!Arrays.equals(shown, Arrays.copyOf(ELEMENTS, shown.length))) {
                    throw new AssertionError("the log shows " + Arrays.toString(shown));
                }
                try {
                    log.verify();
                } catch (IOException e) {
                    throw new AssertionError("the elements are sound", e);
                }
                return shown.length;
            }
        }
    }

    private static void checkUntouched(byte[] file) throws IOException {
        if (!Arrays.equals(file, Files.readAllBytes(PATH))) {
            throw new AssertionError("the file was changed");
        }
    }
}
