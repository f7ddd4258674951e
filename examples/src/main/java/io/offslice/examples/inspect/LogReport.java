package io.offslice.examples.inspect;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.offslice.SliceArena;
import io.offslice.SliceLog;
import io.offslice.StructSlice;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Opens a log with the element type that its own header describes. */
final class LogReport {
    /** Where {@code docs/log.md} puts the description. */
    private static final int DESCRIPTION_AT = 1024;

    private static final int HEADER = 4096;

    /** How many elements are shown at each end. */
    private static final int SHOWN = 3;

    private LogReport() {}

    static void print(Path path, SliceArena arena, PrintStream out) throws IOException {
        String description = descriptionIn(path);
        // For a file that describes no type, any will do: opening then says what is wrong with it.
        MemoryLayout layout = Descriptions.parse(description).orElse(ValueLayout.JAVA_BYTE);
        try (StructSlice view = StructSlice.nil(arena, layout);
                SliceLog log = SliceLog.openReader(path, view)) {
            long len = log.len();
            out.println("log: " + path);
            out.println("element: " + Inspect.printable(description) + ", of " + layout.byteSize() + " bytes");
            out.println("length: " + len);
            for (long i = 0; i < len; i = i + 1 == SHOWN ? Math.max(SHOWN, len - SHOWN) : i + 1) {
                out.println("  " + i + ": "
                        + Inspect.printable(log.view(view, i, i + 1).toString()));
            }
            log.verify();
            out.println("verified: the elements match their checksum");
        }
    }

    private static String descriptionIn(Path path) throws IOException {
        // Opening a pipe could wait for ever.
        if (!Files.isRegularFile(path)) {
            return "";
        }
        try (InputStream file = Files.newInputStream(path)) {
            byte[] header = Arrays.copyOf(file.readNBytes(HEADER), HEADER);
            return new String(header, DESCRIPTION_AT, HEADER - DESCRIPTION_AT, US_ASCII).replace("\0", "");
        }
    }
}
