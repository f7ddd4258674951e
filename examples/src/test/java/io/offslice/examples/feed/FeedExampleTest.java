package io.offslice.examples.feed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FeedExampleTest {
    /** The smallest object has 16 bytes, so one for each message would not fit the heap. */
    @Test
    void endsByItselfInAHeapThatIsNeverCollected(@TempDir Path directory) throws Exception {
        Path log = directory.resolve("log");
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+UnlockExperimentalVMOptions",
                        "-XX:+UseEpsilonGC",
                        "-Xmx15m",
                        "-XX:TieredStopAtLevel=1",
                        "--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED",
                        "--enable-native-access=ALL-UNNAMED",
                        "-Doffslice.native=" + Boolean.getBoolean("offslice.native"),
                        "-cp",
                        System.getProperty("java.class.path"),
                        FeedExample.class.getName(),
                        "1000000")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertTrue(child.waitFor(5, TimeUnit.MINUTES), "the example hangs");
        } finally {
            child.destroyForcibly();
        }
        String output = Files.readString(log);
        assertEquals(0, child.exitValue(), output);
        assertTrue(output.contains("messages: 1000000 in"), output);
        Matcher orders = Pattern.compile("orders: ([1-9]\\d*) in the book, (\\d+) at the exchange")
                .matcher(output);
        assertTrue(orders.find(), output);
        assertEquals(orders.group(2), orders.group(1));
    }
}
