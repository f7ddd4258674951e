package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.LARGE;
import static io.offslice.internal.size.SizeClasses.PAGE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ArenaLimitException;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.PaperSource;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Exact footprints, over chunks that have a size and no memory. All sizes are in pages. */
class PageHeapTest {
    private final PaperSource source = new PaperSource();
    private Allocator allocator = Allocators.of(source, false, Long.MAX_VALUE);

    @Test
    void chunksForSmallBlocksDoubleThenLevelOff() {
        while (allocator.heap.reservedPages < 80_000) {
            allocator.allocate(PAGE, false);
        }
        assertEquals(List.of(2L, 2L, 4L, 8L, 16L, 32L, 64L, 128L, 256L, 512L, 512L), source.taken.subList(0, 11));
        assertEquals(512, source.taken.getLast());
    }

    @Test
    void chunksForLargerBlocksGrowWithTheArenaUpToABound() {
        while (allocator.heap.reservedPages < 150_000) {
            take(256);
        }
        assertEquals(List.of(256L, 256L, 512L, 512L), source.taken.subList(0, 4));
        assertEquals(4096, source.taken.getLast());
        take(65);
        take(5000);
        assertEquals(5000, source.taken.getLast());
    }

    @Test
    void aChunkHoldsAWholeNumberOfTheRequest() {
        take(100);
        take(7);
        take(70);
        assertEquals(List.of(100L, 98L, 140L), source.taken);
    }

    @Test
    void tiersGoByPowersOfEight() {
        assertEquals(
                List.of(0, 0, 1, 1, 2, 2, 3, 10),
                LongStream.of(1, 64, 65, 512, 513, 4096, 4097, 1L << 35)
                        .mapToObj(Eviction::tierOf)
                        .toList());
    }

    @Test
    void aBlockKeepsOutOfAChunkThatIsFarLonger() {
        idle(600, 20_000);
        assertTrue(pagesOfChunk(take(64)) <= 512);
        assertEquals(600, pagesOfChunk(take(65)));
        assertTrue(pagesOfChunk(take(1000)) < 20_000);
        assertEquals(20_000, pagesOfChunk(take(5000)));
        assertTrue(pagesOfChunk(take(3000)) < 20_000, "nor does it go beside a block of a higher tier");
    }

    @Test
    void atTheLimitAnyPlaceWillDo() {
        limit(20_000);
        idle(20_000);
        take(5000);
        assertEquals(20_000, pagesOfChunk(take(5)));
        assertEquals(20_000, pagesOfChunk(allocator.allocate(8, false)));
    }

    @Test
    void aGrowingBlockGetsRoomForOneGrowthAndLeavesNoTrail() {
        long first = grow(1000);
        assertEquals(List.of(1267L), source.taken);
        assertTrue(extend(first, 1267));
        assertFalse(extend(first, 1267));
        assertFalse(extend(first, 1268));
        long second = move(first, 1600);
        move(second, 5000);
        assertEquals(List.of(1267L, 2027L), source.returned);
        assertEquals(6330, allocator.heap.reservedPages);
    }

    @Test
    void aChunkThatSlicesGrowThroughAgainIsKept() {
        for (int round = 0; round < 4; round++) {
            allocator.release(move(grow(600), 20_000 + 10_000L * round));
        }
        assertEquals(2, source.taken.stream().filter(pages -> pages < 20_000).count());
    }

    @Test
    void idleChunksAreEvictedOnlyBeyondThePeakAndOnlyForAsMuch() {
        idle(400, 400, 400, 400, 400, 400, 400, 400);
        take(450);
        assertEquals(List.of(), source.returned);
        take(700);
        assertEquals(List.of(400L, 400L), source.returned);
    }

    @Test
    void theLimitCanBeReachedExactly() {
        allocator = Allocators.of(source, false, 1600L * PAGE + PAGE - 1);
        idle(100);
        take(1450);
        take(100);
        take(10);
        assertEquals(50, source.taken.getLast());
        assertRefused("limit", 41);
        take(40);
        assertEquals(1600, allocator.heap.reservedPages);
    }

    @Test
    void aHopelessRequestCostsNoChunk() {
        limit(1600);
        take(1000);
        idle(100);
        assertRefused("limit", 601);
        assertEquals(List.of(), source.returned);
        source.busy = true;
        assertThrows(ArenaLimitException.class, () -> take(600));
        source.busy = false;
        take(600);
        assertEquals(List.of(100L), source.returned);
    }

    @Test
    void whenTheSystemRefusesAllIdleChunksGoAndTheBareRequestIsTried() {
        limit(1600);
        idle(100, 100, 100, 100);
        source.most = 101;
        take(101);
        assertRefused("system", 102);
        assertEquals(List.of(100L, 100L, 100L, 100L), source.returned);
        assertEquals(101, allocator.heap.reservedPages);
        assertRefused("limit", 1600);
        source.most = 5;
        take(5);
        assertEquals(5, source.taken.getLast());
    }

    @Test
    void theShortestRunThatFitsIsTakenButAGrowingBlockLooksForRoom() {
        idle(40, 150, 400, 2000);
        assertEquals(150, pagesOfChunk(take(150)));
        assertEquals(400, pagesOfChunk(grow(20)));
        assertEquals(400, pagesOfChunk(grow(30)), "a run that is longer than any idle chunk within reach");
        assertEquals(2000, pagesOfChunk(grow(300)));
        assertEquals(2000, pagesOfChunk(grow(500)));
        assertEquals(4, source.taken.size());
    }

    @Test
    void aRunThatFitsIsFoundBehindManyThatNearlyDo() {
        FreeRuns pool = new FreeRuns(Placement.IDLE);
        Run exact = add(pool, 103);
        LongStream.range(0, 8).forEach(_ -> add(pool, 102));
        assertSame(exact, pool.bestFit(103));
        assertSame(exact, pool.longest(103, 5000));
        assertNull(pool.longest(104, 5000));
        assertNull(pool.longest(1, 99));
        Run longer = add(pool, 3000);
        assertSame(longer, pool.bestFit(103), "with a longer run at hand, the search is cut short");
        assertSame(longer, pool.longest(1, 3000));
        assertSame(longer, pool.after(exact));
    }

    private static Run add(FreeRuns pool, long pages) {
        Run run = new Run();
        run.pages = pages;
        pool.add(run);
        return run;
    }

    @Test
    void aPoorFitIsPassedOverOnceRemaindersPileUp() {
        idle(500, 500, 500, 500, 500, 500);
        assertEquals(500, pagesOfChunk(take(300)));
        assertEquals(300, pagesOfChunk(take(300)));
        assertEquals(500, pagesOfChunk(take(240)), "a good fit is still taken");
    }

    @Test
    void onlyPagesNeverHandedOutCountAsZero() {
        idle(100);
        allocator.trim();
        allocator.supply.take(100, 10);
        long first = take(10);
        assertEquals(0, allocator.spanOf(first).zeroFrom);
        allocator.release(take(10));
        assertTrue(extend(first, 25));
        assertEquals(20L * PAGE, allocator.spanOf(first).zeroFrom);
        allocator.release(first);
        assertEquals(25L * PAGE, allocator.spanOf(take(10)).zeroFrom);
    }

    @Test
    void spanObjectsAreReusedUntilTrimmed() {
        long kept = take(5);
        long block = take(5);
        Span first = allocator.spanOf(block);
        allocator.release(block);
        assertEquals(block, take(6));
        allocator.release(block);
        allocator.trim();
        assertEquals(0, allocator.spanOf(block).slots);
        assertEquals(1, allocator.spanOf(kept).slots);
        assertEquals(block, take(5));
        assertNotSame(first, allocator.spanOf(block));
        allocator.release(kept);
        allocator.release(block);
        allocator.trim();

        long wrapped = allocator.wrap(Chunk.wrap(MemorySegment.NULL));
        allocator.release(wrapped);
        assertEquals(wrapped, allocator.wrap(Chunk.wrap(MemorySegment.NULL)));
    }

    @Test
    void aClosedHeapHandsOutNothing() {
        Span span = allocator.spanOf(take(5));
        PageHeap heap = allocator.heap;
        assertTrue(allocator.freeAll());
        heap.giveBack(span);
        assertEquals(5, heap.usedPages);
        assertEquals(0, heap.freePages(Placement.IDLE));
        assertThrows(IllegalStateException.class, () -> heap.take(LARGE, 5, Placement.Fit.BEST));
        assertThrows(IllegalStateException.class, () -> heap.extend(span, 6));
        assertThrows(IllegalStateException.class, () -> allocator.supply.take(5, 5));
        assertThrows(IllegalStateException.class, () -> allocator.wrap(span.chunk));
    }

    private void limit(long pages) {
        allocator = Allocators.of(source, false, pages * PAGE);
    }

    private void assertRefused(String cause, long pages) {
        assertEquals(
                cause,
                assertThrows(ArenaLimitException.class, () -> take(pages)).getMessage());
    }

    private long take(long pages) {
        long block = allocator.allocate(pages * PAGE, false);
        assertEquals(pages * PAGE, allocator.spanOf(block).blockSize);
        return block;
    }

    private long grow(long pages) {
        return allocator.allocate(pages * PAGE, true);
    }

    private boolean extend(long block, long pages) {
        return allocator.extend(block, allocator.spanOf(block).offset, pages * PAGE);
    }

    private long move(long old, long pages) {
        Chunk left = allocator.spanOf(old).chunk;
        long block = grow(pages);
        allocator.release(old);
        allocator.outgrew(left, allocator.spanOf(block));
        return block;
    }

    /** Leaves idle chunks of these lengths, which were all in use at once. */
    private void idle(long... lengths) {
        long[] held = LongStream.of(lengths)
                .map(pages -> {
                    assertNull(allocator.supply.take(pages, pages));
                    return take(pages);
                })
                .toArray();
        LongStream.of(held).forEach(allocator::release);
    }

    private long pagesOfChunk(long block) {
        return allocator.spanOf(block).chunk.size / PAGE;
    }
}
