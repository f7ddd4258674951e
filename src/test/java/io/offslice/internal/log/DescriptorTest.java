package io.offslice.internal.log;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DescriptorTest {
    @Test
    void anInterruptThatClosesTheChannelLeavesTheFileOpenAndLocked(@TempDir Path directory) throws IOException {
        Path path = directory.resolve("a.log");
        List<FileLock> locks = new ArrayList<>();
        Descriptor writer = Descriptor.open(path, true);
        try (LogFile rival = new LogFile(path, true);
                Arena lifetime = Arena.ofConfined()) {
            assertTrue(writer.tryLockAsWriter(locks));
            Thread.currentThread().interrupt();
            assertThrows(
                    ClosedByInterruptException.class, () -> writer.getChannel().size());
            assertTrue(Thread.interrupted());
            writer.write(7);
            Thread.currentThread().interrupt();
            assertThrows(ClosedByInterruptException.class, () -> writer.map(false, 1, lifetime));
            assertTrue(Thread.interrupted());
            assertEquals(7, writer.map(false, 1, lifetime).asByteBuffer().get(0));
            assertFalse(rival.tryLockAsWriter());
            assertEquals(7, rival.map(1, lifetime).asByteBuffer().get(0));
        } finally {
            writer.release(locks);
        }
    }
}
