package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.LARGE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import io.offslice.internal.arena.Placement.Fit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which free run a request gets, with each rule at its boundary. All sizes are in pages. */
class PlacementTest {
    private final Placement placement = new Placement(new Eviction());

    private Run add(int pool, long pages) {
        Run run = new Run();
        run.pages = pages;
        placement.pool(pool).add(run);
        return run;
    }

    /** The pool of a request for 8 pages. */
    private int pool(Fit fit) {
        return placement.poolFor(LARGE, 8, fit);
    }

    private long found(long pages, Fit fit) {
        Run run = placement.find(LARGE, pages, fit);
        return run == null ? 0 : run.pages;
    }

    @Test
    void theReserveComesFirstAndAGrowingBlockTakesARunOfSixteenTimesItsLength() {
        int reserve = placement.poolFor(LARGE, 0, Fit.BEST);
        add(pool(Fit.BEST), 8);
        add(reserve, 9);
        add(reserve, 20);
        assertEquals(9, found(8, Fit.BEST));
        assertEquals(20, found(8, Fit.GROWING));
        add(reserve, 128);
        add(reserve, 256);
        assertEquals(128, found(8, Fit.GROWING));
    }

    @ParameterizedTest
    @CsvSource({"127, 256, true", "128, 256, false", "64, 64, false", "64, 65, true", "7, 8, true", "8, 544, false"})
    void aGrowingBlockTakesAnIdleChunkOnlyIfThatIsLongerThanAShortRun(long inPool, long idle, boolean takesIdle) {
        Run run = add(pool(Fit.GROWING), inPool);
        Run chunk = add(Placement.IDLE, idle);
        assertSame(takesIdle ? chunk : run, placement.find(LARGE, 8, Fit.GROWING));
    }

    @ParameterizedTest
    @CsvSource({"8, 8, 8", "8, 7, 0", "8, 512, 512", "8, 544, 0", "128, 2048, 2048", "128, 2176, 0"})
    void anIdleChunkMustBeLongEnoughAndNotFarLonger(long pages, long idle, long expected) {
        add(Placement.IDLE, idle);
        assertEquals(expected, found(pages, Fit.BEST));
    }

    @ParameterizedTest
    @CsvSource({"0, 16, 16", "0, 17, 0", "12, 24, 24", "12, 25, 0"})
    void blocksThatHaveShrunkPinAtMostTwiceWhatTheyUse(long used, long idle, long expected) {
        placement.pool(pool(Fit.COMPACT)).usedPages = used;
        add(Placement.IDLE, idle);
        assertEquals(expected, found(8, Fit.COMPACT));
    }

    @Test
    void onlyTheLastResortLooksInOtherPools() {
        assertNull(placement.find(LARGE, 8, Fit.ANY));
        add(pool(Fit.COMPACT), 8);
        assertEquals(0, found(8, Fit.BEST));
        assertEquals(8, found(8, Fit.ANY));
        add(pool(Fit.BEST), 30);
        assertEquals(30, found(8, Fit.ANY));
    }
}
