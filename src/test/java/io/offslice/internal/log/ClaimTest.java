package io.offslice.internal.log;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class ClaimTest {
    @Test
    void aClaimHoldsOnlyWhileItsProcessHasItsFileOpenToWrite(@TempDir Path directory) throws IOException {
        Path path = directory.resolve("a.log");
        Claim claim;
        try (LogFile file = new LogFile(path, true);
                LogFile copy = new LogFile(directory.resolve("copy"), true)) {
            claim = Claim.own(file.key());
            assertTrue(claim.holds(file.key()));
            assertFalse(claim.holds(copy.key()));
            assertFalse(new Claim(claim.pid(), claim.token() + 1).holds(file.key()), "the id was given out again");
            for (long pid : new long[] {0, -1, Long.MAX_VALUE}) {
                assertFalse(new Claim(pid, claim.token()).holds(file.key()));
            }
        }
        try (LogFile reader = new LogFile(path, false)) {
            assertFalse(claim.holds(reader.key()));
        }
    }
}
