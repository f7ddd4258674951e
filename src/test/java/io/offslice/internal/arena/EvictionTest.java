package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.PAGE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.arena.Run.Extent;
import io.offslice.internal.memory.PaperSource;
import org.junit.jupiter.api.Test;

/** The rules by which idle chunks go back to the system, each at its boundary. All sizes are in pages. */
class EvictionTest {
    private final Eviction eviction = new Eviction();

    private static Extent idle(long pages, long takenFor) {
        return new Extent(new PaperSource().take(pages * PAGE), takenFor, Placement.IDLE);
    }

    @Test
    void anEvictionIsDueBeyondThePeakAndItsSlack() {
        assertFalse(eviction.isDue(612, 100));
        assertTrue(eviction.isDue(613, 100));
        eviction.trimmed(8000, false);
        assertEquals(1000, eviction.slack());
        assertFalse(eviction.isDue(9000, 100));
        assertTrue(eviction.isDue(9001, 100));
    }

    @Test
    void aChunkIsMissedWhenItsLikeIsTakenAfterItsEviction() {
        Extent chunk = idle(1024, 1024);
        eviction.took(1024);
        assertFalse(eviction.wasMissed(chunk));
        assertTrue(eviction.evicts(chunk, 100, false));
        eviction.took(1023);
        eviction.took(2048);
        assertFalse(eviction.wasMissed(chunk));
        eviction.took(2047);
        assertTrue(eviction.wasMissed(chunk));
        eviction.trimmed(0, false);
        assertTrue(eviction.wasMissed(chunk));
        eviction.trimmed(0, true);
        eviction.took(1024);
        assertFalse(eviction.wasMissed(chunk));
    }

    @Test
    void twoSizesThatAlternateAreEachEvictedOnce() {
        Extent small = idle(512, 1);
        Extent large = idle(1024, 1024);
        assertTrue(eviction.evicts(small, 1024, false));
        eviction.took(64);
        assertTrue(eviction.wasMissed(small));
        assertTrue(eviction.evicts(small, 1024, false));
        assertTrue(eviction.evicts(large, 1, false));
        eviction.took(1024);
        assertFalse(eviction.evicts(small, 1024, false));
        assertFalse(eviction.evicts(large, 1, false));
        assertTrue(eviction.evicts(large, 1, true));
        assertFalse(eviction.evicts(large, 1024, false));
        assertTrue(eviction.evicts(large, 1025, false));
    }

    @Test
    void anOutgrownChunkStaysIfItIsOfStandardLengthOrWasMissed() {
        assertFalse(eviction.evictsOutgrown(idle(512, 512), 5000));
        Extent longer = idle(513, 513);
        assertTrue(eviction.evictsOutgrown(longer, 5000));
        eviction.took(513);
        assertFalse(eviction.evictsOutgrown(longer, 5000));
        assertTrue(eviction.evictsOutgrown(longer, 514));
    }
}
