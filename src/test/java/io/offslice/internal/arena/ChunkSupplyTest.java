package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.LARGE;
import static io.offslice.internal.size.SizeClasses.PAGE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.arena.Placement.Fit;
import io.offslice.internal.arena.Refusal.Cause;
import io.offslice.internal.memory.PaperSource;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Taking chunks and giving them back, under a limit of 4,096 pages and a clock that the test sets. */
class ChunkSupplyTest {
    private static final long LIMIT = 4096;

    private long now = 1000;

    private final PaperSource source = new PaperSource();
    private final Budget.Account account = new Budget.Account(LIMIT * PAGE, List.of());
    private final PageHeap heap = new PageHeap(new SpanTable(), LIMIT, () -> now);
    private final ChunkSupply supply = new ChunkSupply("test", source, heap, account, () -> now);

    /** A chunk becomes idle when its last span comes back. */
    private void takeIdle(long... chunks) {
        List<Span> spans = new ArrayList<>();
        for (long pages : chunks) {
            assertNull(supply.take(pages, pages));
            spans.add(heap.take(LARGE, pages, Fit.BEST));
        }
        spans.forEach(heap::giveBack);
    }

    @Test
    void aRefusalNamesWhoRefusedAndChargesNothing() {
        assertEquals(Cause.LIMIT, supply.take(LIMIT + 1, 1));
        source.most = 9;
        assertEquals(Cause.SYSTEM, supply.take(10, 1));
        assertEquals(LIMIT, account.availablePages());
        assertFalse(supply.isBusy());
    }

    @Test
    void idleChunksGoOnlyForARequestThatThenFits() {
        takeIdle(1024, 1024);
        assertEquals(Cause.LIMIT, supply.grow(LARGE, LIMIT + 1, Fit.BEST));
        assertEquals(List.of(), source.returned);
        assertNull(supply.grow(LARGE, LIMIT, Fit.BEST));
        assertEquals(List.of(1024L, 1024L), source.returned);
    }

    @Test
    void anIdleChunkStaysIfTheRequestJustFitsBesideIt() {
        takeIdle(96);
        assertNull(supply.grow(LARGE, LIMIT - 96, Fit.BEST));
        assertEquals(List.of(), source.returned);
    }

    @Test
    void aChunkThatAChannelUsesStaysChargedUntilItCanGo() {
        takeIdle(10);
        source.busy = true;
        assertEquals(0, supply.giveBack(heap.extentAt(0)));
        assertEquals(10, heap.freePages(Placement.IDLE));
        assertEquals(LIMIT - 10, account.availablePages());
        source.busy = false;
        assertEquals(10, supply.giveBack(heap.extentAt(0)));
        assertEquals(LIMIT, account.availablePages());
        assertFalse(supply.isBusy());
    }

    @Test
    void trimIdleGivesBackOneStepOfWhatHasBeenFreeLongEnough() {
        takeIdle(5, 1024, 1024);
        now += 99;
        assertEquals(0, supply.trimIdle(100));
        now++;
        assertEquals(2048L * PAGE, supply.trimIdle(100));
        assertTrue(supply.isTrimIdleDue(100));
        assertEquals(5L * PAGE, supply.trimIdle(100));
    }

    @Test
    void aSearchInVainIsRepeatedAfterAQuarterOfThePeriod() {
        assertEquals(0, supply.trimIdle(100));
        now += 24;
        assertFalse(supply.isTrimIdleDue(100));
        now++;
        assertTrue(supply.isTrimIdleDue(100));
    }

    @Test
    void aClosedSupplyNeitherTakesNorTrims() {
        takeIdle(10);
        source.busy = true;
        assertFalse(supply.close());
        assertThrows(IllegalStateException.class, () -> supply.take(1, 1));
        assertThrows(IllegalStateException.class, supply::trim);
        assertEquals(List.of(10L), source.taken);
        source.busy = false;
        assertTrue(supply.close());
        assertEquals(LIMIT, account.availablePages());
    }

    @Test
    void gapsAreToBlameOnlyIfTheyAreOverAnEighthOfTheLimitAndTheRequestWouldFit() {
        takeIdle(LIMIT);
        long sevenEighths = LIMIT / 8 * 7 * PAGE;
        assertEquals(Cause.FRAGMENTATION, supply.diagnose(1, sevenEighths - 1));
        assertEquals(Cause.LIMIT, supply.diagnose(1, sevenEighths));
        assertEquals(Cause.FRAGMENTATION, supply.diagnose(LIMIT / 2, LIMIT / 2 * PAGE));
        assertEquals(Cause.LIMIT, supply.diagnose(LIMIT / 2, LIMIT / 2 * PAGE + 1));
    }
}
