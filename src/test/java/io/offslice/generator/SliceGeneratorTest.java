package io.offslice.generator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SliceGeneratorTest {
    @Test
    void committedFilesMatchTheirMasters() throws IOException {
        Map<Path, String> files = SliceGenerator.generate();
        assertFalse(files.isEmpty());
        for (Map.Entry<Path, String> file : files.entrySet()) {
            assertEquals(
                    unformatted(file.getValue()),
                    unformatted(Files.readString(file.getKey())),
                    file.getKey() + " has drifted: edit its master and call ./run generate");
        }
    }

    /** Less what the formatter changes: white space, and the order and number of imports. */
    private static String unformatted(String source) {
        return source.replaceAll("(?m)^import .*$", "").replaceAll("\\s+", "");
    }
}
