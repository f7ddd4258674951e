package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.LARGE;
import static io.offslice.internal.size.SizeClasses.PAGE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.size.SizeClasses;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Walks every structure of an unchecked allocator that no thread is using, and checks that they agree. */
public final class Invariants {
    private final Allocator allocator;
    private final Counters counters = new Counters();
    private final Set<Run> freeRuns = new HashSet<>();
    private final Set<Run> usedRuns = new HashSet<>();
    private final Set<Span> partialSpans = new HashSet<>();
    private final long[] live = new long[SizeClasses.COUNT];
    private final long[] cached = new long[SizeClasses.COUNT];
    private final long[] spanBytes = new long[SizeClasses.COUNT];
    private long liveBytes;

    private Invariants(Allocator allocator) {
        this.allocator = allocator;
        allocator.read(counters);
    }

    public static boolean isCounted(long block) {
        return (block & Span.UNCOUNTED) == 0;
    }

    public static void check(Allocator allocator) {
        Invariants invariants = new Invariants(allocator);
        invariants.runsTileTheChunks();
        invariants.binsHoldTheFreeRuns();
        invariants.spansOwnTheUsedRuns();
        invariants.classesAddUp();
        invariants.noLinkOutlivesItsList();
    }

    /** A stale link keeps an object that a trim has dropped, whose own stale links keep older ones, without end. */
    private void noLinkOutlivesItsList() {
        for (Span span : allocator.spans.all()) {
            Run run = span.run;
            if (run == null) {
                assertNull(span.previous, "a spare span is still linked");
            } else {
                assertTrue(run.previous == null && run.next == null, "a used run is still linked to a bin");
                boolean listed = span.sizeClass != LARGE && span.out < span.slots;
                assertTrue(listed || (span.previous == null && span.next == null), "a full span is still linked");
            }
        }
        for (Run run = allocator.heap.spareRuns; run != null; run = run.next) {
            assertTrue(run.previous == null && run.below == null && run.above == null, "a spare run is still linked");
        }
    }

    private void runsTileTheChunks() {
        long reserved = 0;
        for (int i = 0; i < allocator.heap.extentCount; i++) {
            Run.Extent extent = allocator.heap.extentAt(i);
            assertEquals(i, extent.index);
            long offset = extent.chunk.base;
            assertEquals(0, extent.chunk.address(offset) % PAGE);
            Run below = null;
            for (Run run = extent.first; run != null; below = run, run = run.above) {
                assertSame(extent, run.extent);
                assertSame(below, run.below);
                assertEquals(offset, run.offset);
                assertTrue(run.pages > 0);
                boolean free = run.free;
                assertTrue(!free || run.pool == extent.pool || extent.isIdle(), "a run is in another tier's pool");
                assertTrue(!free || run.dirtyPages <= run.pages);
                assertFalse(free && below != null && below.free, "unmerged free runs");
                assertTrue(free || run.end() <= extent.untouched, "used pages count as untouched");
                (free ? freeRuns : usedRuns).add(run);
                offset = run.end();
            }
            assertEquals(extent.chunk.base + extent.chunk.size, offset);
            reserved += extent.chunk.size;
        }
        assertEquals(reserved, counters.reservedBytes);
        assertEquals(reserved, allocator.supply.account.own.reserved());
        assertEquals(usedRuns.stream().mapToLong(run -> run.pages).sum(), allocator.heap.usedPages);
        assertTrue(reserved <= counters.peakReservedBytes);
        assertTrue(counters.peakReservedBytes / PAGE <= allocator.supply.account.limitPages);
    }

    private void binsHoldTheFreeRuns() {
        Stream.of(allocator.heap.placement.pools).filter(Objects::nonNull).forEach(this::checkPool);
        assertEquals(Set.of(), freeRuns, "free runs in no bin");
    }

    private void checkPool(FreeRuns pool) {
        long pages = 0;
        for (int bin = 0; bin < pool.bins.length; bin++) {
            Run previous = null;
            for (Run run = pool.bins[bin]; run != null; previous = run, run = run.next) {
                assertSame(previous, run.previous);
                assertSame(pool, allocator.heap.placement.pool(run.pool));
                assertSame(pool.bins[bin], pool.firstFrom(bin));
                assertEquals(bin, FreeRuns.binOf(run.pages));
                assertTrue(freeRuns.remove(run), "a binned run is not free");
                pages += run.pages;
            }
        }
        assertEquals(pages, pool.pages);
        assertEquals(
                usedRuns.stream()
                        .filter(run -> pool.equals(allocator.heap.placement.pool(run.extent().pool)))
                        .mapToLong(run -> run.pages)
                        .sum(),
                pool.usedPages);
    }

    private void spansOwnTheUsedRuns() {
        for (Span span : allocator.spans.all()) {
            if (span.run == null) {
                continue;
            }
            assertTrue(usedRuns.remove(span.run), "two spans have one run");
            assertEquals(span.id, span.run.spanId);
            assertSame(span.run.extent().chunk, span.chunk);
            assertEquals(span.run.offset, span.offset);
            assertEquals(span.run.pages * PAGE / span.blockSize, span.slots);
            spanBytes[span.sizeClass] += span.run.pages * PAGE;
            int held = 0;
            for (int shares : span.shares) {
                held += shares > 0 ? 1 : 0;
            }
            live[span.sizeClass] += held;
            liveBytes += held * span.blockSize;
            if (span.sizeClass == LARGE) {
                assertEquals(1, held);
            } else {
                checkSmall(span, held);
            }
        }
        assertEquals(Set.of(), usedRuns, "used runs with no span");
        assertEquals(liveBytes, counters.liveBytes);
        assertTrue(liveBytes <= counters.peakLiveBytes);
    }

    private void checkSmall(Span span, int held) {
        int free = 0;
        for (int slot = span.freeList; slot != span.slots; slot = ~span.shares[slot]) {
            assertTrue(slot < span.unused && ++free <= span.unused);
        }
        assertEquals(SizeClasses.sizeOf(span.sizeClass), span.blockSize);
        assertEquals(span.unused - free, span.out);
        assertTrue(span.out > 0, "an empty span was kept");
        cached[span.sizeClass] += span.out - held;
        if (span.out < span.slots) {
            partialSpans.add(span);
        }
    }

    private void classesAddUp() {
        for (int sizeClass = 0; sizeClass < SizeClasses.COUNT; sizeClass++) {
            assertEquals(live[sizeClass], counters.allocations[sizeClass] - counters.releases[sizeClass]);
            assertEquals(spanBytes[sizeClass], counters.spanBytes[sizeClass]);
        }
        for (int sizeClass = 1; sizeClass < SizeClasses.COUNT; sizeClass++) {
            for (Cache cache : allocator.caches.all) {
                cached[sizeClass] -= Allocators.cached(cache, sizeClass);
            }
            assertEquals(0, cached[sizeClass], "blocks that are neither live, cached nor free");
        }
        for (Central central : allocator.caches.centrals) {
            for (Span head : central == null ? new Span[0] : central.partial) {
                Span previous = null;
                for (Span span = head; span != null; previous = span, span = span.next) {
                    assertSame(previous, span.previous);
                    assertEquals(head.run.compact, span.run.compact);
                    assertTrue(partialSpans.remove(span), "a full span is listed");
                }
            }
        }
        assertEquals(Set.of(), partialSpans, "unlisted spans with room");
    }
}
