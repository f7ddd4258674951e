package io.offslice.internal.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Which frame checked mode names as the user's. */
class SiteTest {
    @Test
    void theLibrarysAndTheJdksFramesAreSkipped() {
        String message = Optional.of("made").map(Site::new).orElseThrow().getMessage();
        assertTrue(message.startsWith("made at "), message);
        assertTrue(message.contains("SiteTest.theLibrarysAndTheJdksFramesAreSkipped("), message);
    }

    @Test
    void aStackWithNoFrameOfTheUsersIsAnUnknownPlace() {
        Site site = CompletableFuture.completedFuture("made")
                .thenApplyAsync(Site::new, Thread.ofPlatform()::start)
                .join();
        assertEquals("made at an unknown place", site.getMessage());
    }
}
