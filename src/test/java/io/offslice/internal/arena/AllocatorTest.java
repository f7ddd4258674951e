package io.offslice.internal.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.MemorySource;
import io.offslice.internal.memory.PaperSource;
import io.offslice.internal.size.SizeClasses;
import io.offslice.testing.FlakySource;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AllocatorTest {
    private final PaperSource source = new PaperSource();

    private Allocator allocator(boolean shared) {
        return Allocators.of(source, shared, Long.MAX_VALUE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aShareCountNeverWraps(boolean shared) {
        Allocator allocator = allocator(shared);
        long block = allocator.allocate(8, false);
        allocator.spanOf(block).shares[Span.slotOf(block)] = Integer.MAX_VALUE - 1;
        allocator.retain(block);
        allocator.retain(block);
        allocator.release(block);
        assertEquals(Integer.MAX_VALUE, allocator.spanOf(block).sharesOf(block));
    }

    /** What two threads that race on one header can come to. */
    @ParameterizedTest
    @CsvSource({"false, 8", "true, 8", "true, 40000"})
    void aDeadBlockCannotBeFreedOrSharedAgain(boolean shared, long bytes) {
        Allocator allocator = allocator(shared);
        long block = allocator.allocate(bytes, false);
        allocator.release(block);
        allocator.release(block);
        assertThrows(IllegalStateException.class, () -> allocator.retain(block));
        assertFalse(allocator.extend(block, 0, 2 * bytes));
        Invariants.check(allocator);
        assertEquals(block, allocator.allocate(bytes, false), "the last block freed is the first reused");
        assertNotEquals(block, allocator.allocate(bytes, false));
    }

    @ParameterizedTest
    @CsvSource({"8, 32, 64", "1024, 8, 64", "2048, 4, 32", "32768, 1, 2"})
    void aCacheRefillsFromOneNewSpanAndHoldsABoundedNumber(int bytes, int refill, int depth) {
        Allocator allocator = allocator(false);
        Cache cache = allocator.caches.all[0];
        int sizeClass = SizeClasses.classOf(bytes);
        long first = allocator.allocate(bytes, false);
        assertEquals(refill - 1, Allocators.cached(cache, sizeClass));
        allocator.release(first);

        long[] blocks = LongStream.generate(() -> allocator.allocate(bytes, false))
                .limit(2L * depth)
                .toArray();
        assertEquals(0, Allocators.cached(cache, sizeClass));
        Arrays.stream(blocks, 0, depth).forEach(allocator::release);
        assertEquals(depth, Allocators.cached(cache, sizeClass));
        allocator.release(blocks[depth]);
        assertEquals(depth / 2 + 1, Allocators.cached(cache, sizeClass));
        Invariants.check(allocator);
    }

    @Test
    void cachedBlocksDoNotMakeALargeRequestTakeAChunk() {
        Allocator allocator = allocator(false);
        allocator.supply.take(32, 1);
        allocator.release(allocator.allocate(8, false));
        allocator.allocate(32L * SizeClasses.PAGE, false);
        assertEquals(1, source.taken.size());
    }

    /** With one thread, the atomic count must agree with the plain one. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachShareCountsOnce(boolean shared) {
        Allocator allocator = allocator(shared);
        long block = allocator.allocate(8, false);
        Span span = allocator.spanOf(block);
        assertEquals(1, span.addShare(block, 1, shared));
        assertEquals(2, span.addShare(block, 1, shared));
        assertEquals(3, span.addShare(block, -1, shared));
        assertEquals(2, span.sharesOf(block));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void wrappedMemoryIsGivenUpOnceAndOutsideTheHeapsLock(boolean byClose) {
        Allocator allocator = allocator(true);
        List<Boolean> locked = new ArrayList<>();
        long block = allocator.wrap(Chunk.wrap(MemorySegment.NULL, () -> locked.add(Thread.holdsLock(allocator.heap))));
        if (byClose) {
            allocator.freeAll();
        } else {
            allocator.release(block);
        }
        assertEquals(List.of(false), locked);
        allocator.release(block);
        allocator.freeAll();
        assertEquals(List.of(false), locked);
    }

    /** With the chain of runs cut, only a search that does not walk it can find the block. */
    @Test
    void wrappingOwnMemoryDoesNotWalkTheChunk() {
        Allocator allocator = Allocators.of(MemorySource.of(false), false, Long.MAX_VALUE);
        allocator.supply.take(1000, 0);
        long[] blocks = new long[100];
        Arrays.setAll(blocks, i -> allocator.allocate((5L + i % 7) * SizeClasses.PAGE, false));
        allocator.release(wrapLastByte(allocator, blocks[1]));
        allocator.heap.extentAt(0).first.above = null;
        for (long block : blocks) {
            assertEquals(block, allocator.spanOf(wrapLastByte(allocator, block)).lender);
        }
        assertTrue(allocator.freeAll());
    }

    private static long wrapLastByte(Allocator allocator, long block) {
        Span span = allocator.spanOf(block);
        return allocator.wrap(Chunk.wrap(span.chunk.segment().asSlice(span.offset + span.blockSize - 1, 1)));
    }

    @Test
    void anErrorDuringCloseLeavesTheChunksChargedForTheNextCall() {
        FlakySource failing = new FlakySource(false);
        Allocator allocator = Allocators.of(failing, false, Long.MAX_VALUE);
        allocator.allocate(1 << 20, false);
        failing.fails = _ -> {
            throw new StackOverflowError();
        };
        assertThrows(StackOverflowError.class, allocator::freeAll);
        assertEquals(1 << 20, allocator.supply.account.own.reserved());
        failing.fails = _ -> false;
        assertTrue(allocator.freeAll());
        assertEquals(0, failing.outstanding);
        assertEquals(0, allocator.supply.account.own.reserved());
    }

    @Test
    void bothReadingsOfOpennessSeeAShutDown() {
        Allocator closing = Allocators.of(new PaperSource(), false, Long.MAX_VALUE);
        assertEquals(List.of(true, true), List.of(closing.isOpen(), closing.isOpenNow()));
        closing.shutDown();
        assertEquals(List.of(false, false), List.of(closing.isOpen(), closing.isOpenNow()));
    }

    @Test
    void aSpanWastesAtMostASixteenth() {
        for (int sizeClass = 1; sizeClass < SizeClasses.COUNT; sizeClass++) {
            int bytes = SizeClasses.spanPages(sizeClass) * SizeClasses.PAGE;
            assertTrue(bytes % SizeClasses.sizeOf(sizeClass) <= bytes / 16 && bytes <= 64 << 10);
        }
        assertEquals(1, SizeClasses.spanPages(SizeClasses.classOf(1280)));
        assertEquals(2, SizeClasses.spanPages(SizeClasses.classOf(1408)));
    }
}
