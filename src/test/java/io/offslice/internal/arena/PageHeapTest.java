package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.PAGE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.PaperSource;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Exact footprints, over chunks that have a size and no memory. All sizes are in pages. */
class PageHeapTest {
    private final PaperSource source = new PaperSource();
    private final SpanTable spans = new SpanTable();
    private PageHeap heap = new PageHeap("test", source, spans, Long.MAX_VALUE);

    @Test
    void chunksDoubleThenLevelOff() {
        while (heap.extents.reservedBytes() < 80_000L * PAGE) {
            take(8);
        }
        assertEquals(List.of(32L, 32L, 64L, 128L, 256L, 512L, 1024L, 2048L, 2048L), source.taken.subList(0, 9));
        assertEquals(List.of(2048L, 2176L, 2312L), source.taken.subList(22, 25));
        assertEquals(4096, source.taken.getLast());
    }

    @Test
    void aChunkHoldsAWholeNumberOfTheRequest() {
        take(5);
        take(100);
        take(50);
        assertEquals(List.of(30L, 100L, 100L), source.taken);
    }

    @Test
    void aGrowingBlockGetsRoomAndLeavesNoTrail() {
        Span first = heap.takeLarge(100, true);
        assertEquals(100L * PAGE, heap.extend(first, 200));
        assertEquals(0, heap.extend(first, 201));
        Span second = heap.takeLarge(250, true);
        assertEquals(200L * PAGE, heap.giveBack(first));
        assertEquals(0, heap.extend(second, 250));
        assertEquals(0, heap.extend(second, 501));
        heap.takeLarge(600, true);
        assertEquals(List.of(200L, 500L, 1200L), source.taken);
        assertEquals(List.of(200L), source.returned);
        assertEquals(1700L * PAGE, heap.extents.peakBytes());
    }

    @Test
    void onlyAsManyIdleChunksAreTradedAsTheNewOneIsWorth() {
        idle(100, 100, 200, 400);
        take(401);
        assertEquals(List.of(100L, 100L, 200L, 400L), source.returned);
        heap.close();
        source.returned.clear();
        heap = new PageHeap("test", source, spans, 1600L * PAGE);
        idle(100, 100, 100, 100);
        take(200);
        assertEquals(List.of(100L, 100L), source.returned);
    }

    @Test
    void theLimitCanBeReachedExactly() {
        heap = new PageHeap("test", source, spans, 1600L * PAGE + PAGE - 1);
        idle(100);
        take(1450);
        take(100);
        take(10);
        assertEquals(50, source.taken.getLast());
        assertNull(heap.takeLarge(41, false));
        assertFalse(heap.extents.systemRefused());
        take(40);
        assertEquals(1600L * PAGE, heap.extents.reservedBytes());
    }

    @Test
    void aHopelessRequestCostsNoChunk() {
        heap = new PageHeap("test", source, spans, 1600L * PAGE);
        take(1000);
        idle(100);
        assertNull(heap.takeLarge(601, false));
        assertEquals(List.of(), source.returned);
        source.busy = true;
        assertNull(heap.takeLarge(600, false));
        source.busy = false;
        take(600);
        assertEquals(List.of(100L), source.returned);
    }

    @Test
    void whenTheSystemRefusesAllIdleChunksGoAndTheBareRequestIsTried() {
        heap = new PageHeap("test", source, spans, 1600L * PAGE);
        idle(100, 100, 100, 100);
        source.most = 101;
        take(101);
        assertNull(heap.takeLarge(102, false));
        assertTrue(heap.extents.systemRefused());
        assertEquals(101L * PAGE, heap.extents.reservedBytes());
        assertNull(heap.takeLarge(1600, false));
        assertFalse(heap.extents.systemRefused());
    }

    @Test
    void aRefusalByTheSystemCostsEvenTheIdleChunksThatATradeWouldSpare() {
        heap = new PageHeap("test", source, spans, 1600L * PAGE);
        idle(100, 100, 100, 100);
        source.most = 100;
        assertNull(heap.takeLarge(101, false));
        assertEquals(List.of(100L, 100L, 100L, 100L), source.returned);
    }

    @Test
    void theShortestRunThatFitsIsTakenButAGrowingBlockLooksForRoom() {
        idle(40, 150, 400, 2000);
        assertEquals(150, pagesOfChunk(take(150)));
        assertEquals(400, pagesOfChunk(heap.takeLarge(20, true)));
        assertEquals(2000, pagesOfChunk(heap.takeLarge(300, true)));
        assertEquals(1700, heap.takeLarge(1700, true).blockSize / PAGE);
        assertEquals(4, source.taken.size());
    }

    @Test
    void aRunThatFitsIsFoundBehindManyThatNearlyDo() {
        heap = new PageHeap("test", source, spans, 1600L * PAGE);
        idle(103, 102, 102, 102, 102, 102, 102, 102, 102);
        int chunks = source.taken.size();
        Span exact = take(103);
        assertEquals(chunks, source.taken.size());
        heap.giveBack(exact);
        idle(103, 102, 102, 102, 102, 102, 102, 102, 102, 300);
        assertEquals(300, pagesOfChunk(take(103)), "with a longer run at hand, the search is cut short");
    }

    @Test
    void aSeriesTradesChunksThatItWouldWaste() {
        heap = new PageHeap("test", source, spans, 16_000L * PAGE);
        idle(1000, 1000, 1000, 1000);
        for (int i = 0; i < 9; i++) {
            heap.giveBack(take(744));
        }
        take(744);
        take(744);
        assertEquals(List.of(), source.returned);
        assertEquals(744, pagesOfChunk(take(744)));
        assertEquals(List.of(1000L, 1000L), source.returned);
    }

    @Test
    void aLoneRequestOrAGoodFitTradesNothing() {
        idle(2048, 2048, 2048, 2048, 2048, 2048, 2048, 2048);
        take(1100);
        take(1101);
        for (int i = 0; i < 6; i++) {
            take(1920);
        }
        assertEquals(List.of(), source.returned);
    }

    @Test
    void cachesAreDrainedAfterManySpansEmpty() {
        heap.giveBack(take(2000));
        for (int i = 0; i < 1024; i++) {
            heap.giveBack(heap.takeLargeIfEasy(5, false));
            heap.giveBack(heap.takeSmall(1, 1));
        }
        assertNull(heap.takeLargeIfEasy(5, false));
        take(5);
        assertEquals(5L * PAGE, heap.takeLargeIfEasy(5, false).blockSize);
    }

    @Test
    void onlyPagesNeverHandedOutCountAsZero() {
        idle(100);
        heap.trim();
        Span first = take(10);
        assertEquals(0, first.zeroFrom());
        heap.giveBack(take(10));
        heap.extend(first, 25);
        assertEquals(20L * PAGE, first.zeroFrom());
        heap.giveBack(first);
        assertEquals(25L * PAGE, take(10).zeroFrom());
    }

    @Test
    void spanObjectsAreReusedUntilTrimmed() {
        Span kept = take(5);
        Span first = take(5);
        heap.giveBack(first);
        assertSame(first, take(6));
        heap.giveBack(first);
        heap.trim();
        assertEquals(0, spans.of(first.block(0)).slots);
        assertSame(kept, spans.of(kept.block(0)));
        Span second = take(5);
        assertNotSame(first, second);
        assertEquals(first.id, second.id);

        Span wrapped = heap.wrap(Chunk.wrap(MemorySegment.NULL));
        heap.unwrap(wrapped);
        assertSame(wrapped, heap.wrap(wrapped.chunk));
    }

    @Test
    void aClosedHeapHandsOutNothing() {
        Span span = take(5);
        assertTrue(heap.close());
        assertEquals(5L * PAGE, heap.giveBack(span));
        assertNull(heap.freeRuns.bins[FreeRuns.binOf(30)]);
        assertThrows(IllegalStateException.class, () -> heap.takeSmall(1, 1));
        assertThrows(IllegalStateException.class, () -> heap.takeLarge(5, false));
        assertThrows(IllegalStateException.class, () -> heap.takeLargeIfEasy(5, false));
        assertThrows(IllegalStateException.class, () -> heap.extend(span, 6));
        assertThrows(IllegalStateException.class, () -> heap.wrap(span.chunk));
        assertThrows(IllegalStateException.class, heap::trim);
    }

    private Span take(long pages) {
        Span span = heap.takeLarge(pages, false);
        assertEquals(pages * PAGE, span.blockSize);
        return span;
    }

    /** Leaves idle chunks of these lengths, freed in this order. */
    private void idle(long... lengths) {
        List<Span> held = new ArrayList<>();
        LongStream.of(lengths).forEach(pages -> {
            if (heap.freeRuns.bestFit(pages) == null) {
                heap.extents.take(pages, false);
            }
            held.add(take(pages));
        });
        held.forEach(heap::giveBack);
    }

    private static long pagesOfChunk(Span span) {
        return span.chunk.size / PAGE;
    }
}
