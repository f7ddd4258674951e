package io.offslice.examples.text;

import com.sun.management.OperatingSystemMXBean;
import io.offslice.ArenaLimitException;
import io.offslice.ByteSlice;
import io.offslice.Bytes;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;

/** How the commands that read a text file treat it, and what they say when they cannot. */
final class FileCommand {
    /** The byte order mark of UTF-8. */
    static final byte[] MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private static final byte[] UTF_16LE = {(byte) 0xFF, (byte) 0xFE};
    private static final byte[] UTF_16BE = {(byte) 0xFE, (byte) 0xFF};

    interface Work {
        void run() throws IOException;
    }

    private FileCommand() {}

    /** Bytes. An arena's default limit is the maximum heap size, which a large file can exceed. */
    static long limit() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize() / 4 * 3;
    }

    /** Where the text starts, given the file's first bytes. */
    static long textStart(ByteSlice bytes) throws IOException {
        long len = bytes.len();
        if (Bytes.hasPrefix(bytes, 0, len, UTF_16LE) || Bytes.hasPrefix(bytes, 0, len, UTF_16BE)) {
            throw new IOException("the text is UTF-16; save it as UTF-8");
        }
        return Bytes.hasPrefix(bytes, 0, len, MARK) ? MARK.length : 0;
    }

    /** Does a command's work on a file, and returns the exit status. */
    static int run(String command, String file, PrintStream err, Work work) {
        String problem;
        try {
            work.run();
            return 0;
        } catch (FileNotFoundException e) {
            problem = "cannot open " + e.getMessage();
        } catch (IOException | UncheckedIOException e) {
            problem = file + ": " + e.getMessage();
        } catch (ArenaLimitException e) {
            problem = file + " does not fit in memory: " + e.getMessage();
        }
        err.println(command + ": " + Report.printable(problem));
        return 1;
    }
}
