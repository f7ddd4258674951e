package io.offslice.examples.feed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.examples.NeverCollected;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FeedExampleTest {
    /** The smallest object has 16 bytes, so one for each message would not fit the heap. */
    @Test
    void endsByItselfInAHeapThatIsNeverCollected(@TempDir Path directory) throws Exception {
        String output = NeverCollected.run(FeedExample.class, "1000000", directory);
        assertTrue(output.contains("messages: 1000000 in"), output);
        Matcher orders = Pattern.compile("orders: ([1-9]\\d*) in the book, (\\d+) at the exchange")
                .matcher(output);
        assertTrue(orders.find(), output);
        assertEquals(orders.group(2), orders.group(1));
    }
}
