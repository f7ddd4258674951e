package io.offslice;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckedModeTest {
    private final SliceArena arena = SliceArena.builder().name("test").checked().build();

    @Test
    void aCleanRunIsSilent() {
        try (arena;
                SliceScope scope = arena.newScope()) {
            LongSlice slice = LongSlice.of(scope, 1);
            MemorySegment pinned = slice.alias().asSegment();
            slice.extend(100_000).release();
            pinned.set(JAVA_LONG, 0, 2);
            // None of these holds a block.
            List<Slice> unclosed = List.of(LongSlice.nil(arena), LongSlice.make(arena, 0));
            assertEquals("[[], []]", unclosed.toString());
        }
        assertEquals(0, arena.stats().reservedBytes());
    }

    @Test
    void eachLeakIsReportedWithWhereItWasMade() {
        LongSlice slice = make(arena, 3);
        LongSlice view = view(slice);
        slice.append(1);
        assertEquals(2, view.len());

        IllegalStateException report = assertThrows(IllegalStateException.class, arena::close);
        assertEquals("""
                checked arena test found 0 stale writes and 2 leaks:
                  leaked LongSlice of len 4 and cap 6, made at make
                  leaked LongSlice of len 2 and cap 2, made at view""", withShortSites(report));
        assertEquals(2, report.getSuppressed().length);
        assertTrue(Arrays.stream(report.getSuppressed()[0].getStackTrace())
                .anyMatch(frame -> frame.getMethodName().equals("eachLeakIsReportedWithWhereItWasMade")));
        assertEquals(0, arena.stats().reservedBytes());
        arena.close();
    }

    @Test
    void aKeptSliceAndAnUnreleasedScopeLeak() {
        SliceScope scope = arena.newScope();
        scope.keep(LongSlice.of(scope, 1));
        scope.release();
        LongSlice.nil(scope).append(1);
        assertTrue(report(arena).startsWith("checked arena test found 0 stale writes and 2 leaks:"));
    }

    @Test
    void aLongReportIsCutShort() {
        for (int i = 0; i < 25; i++) {
            make(arena, 1);
        }
        List<String> lines = report(arena).lines().toList();
        assertEquals("checked arena test found 0 stale writes and 25 leaks; the first 20:", lines.getFirst());
        assertEquals(21, lines.size());
    }

    @ParameterizedTest
    @ValueSource(longs = {8, 48, 32 << 10, 40 << 10, 1 << 20})
    void aStaleWriteIsReportedWithBothSites(long bytes) {
        LongSlice slice = make(arena, bytes / Long.BYTES);
        MemorySegment stale = slice.asSegment();
        release(slice);
        stale.set(JAVA_BYTE, bytes - 1, (byte) 0);
        assertEquals(staleWrite(bytes - 1, bytes, "release"), report(arena));
    }

    @ParameterizedTest
    @ValueSource(longs = {16, 40 << 10})
    void anOutgrownBlockIsStaleOnlyOnceTheSliceIsReleased(long bytes) {
        try (LongSlice slice = make(arena, bytes / Long.BYTES)) {
            MemorySegment borrowed = slice.asSegment();
            grow(slice);
            borrowed.asByteBuffer().put(8, (byte) 1);
            assertEquals(0, slice.get(1));
            release(slice);
            borrowed.asByteBuffer().put(9, (byte) 1);
        }
        assertEquals(staleWrite(9, bytes, "release"), report(arena));
    }

    @Test
    void aStaleReadShowsPoisonAndIsNotReported() {
        try (arena) {
            LongSlice slice = make(arena, 2);
            MemorySegment stale = slice.asSegment();
            release(slice);
            assertNotEquals(stale.address(), slice.remake(2).asSegment().address());
            assertEquals(0xDBDB_DBDB_DBDB_DBDBL, stale.get(JAVA_LONG, 8));
            slice.close();
        }
    }

    @Test
    void aReleaseOnAnotherThreadIsReportedWithItsSite() {
        SliceArena shared = SliceArena.builder().name("test").shared().checked().build();
        LongSlice slice = make(shared, 1);
        MemorySegment stale = slice.asSegment();
        CompletableFuture.runAsync(() -> release(slice)).join();
        stale.set(JAVA_LONG, 0, 1);
        assertEquals(staleWrite(0, 8, "release"), report(shared));
    }

    @ParameterizedTest
    @ValueSource(longs = {4096, 64 << 10})
    void quarantineIsGivenUpAtTheLimitAndItsFindingsAreKept(long bytes) {
        SliceArena tight =
                SliceArena.builder().name("test").checked().limit(2 * bytes).build();
        LongSlice slice = make(tight, bytes / Long.BYTES);
        MemorySegment stale = slice.asSegment();
        release(slice);
        stale.set(JAVA_LONG, 0, 1);
        for (int i = 0; i < 10; i++) {
            assertEquals(0, slice.remake(bytes / Long.BYTES).get(0));
        }
        slice.close();
        assertEquals(0, tight.stats().refusals());
        assertEquals(staleWrite(0, bytes, "release"), report(tight));
    }

    @Test
    void quarantineHoldsTheLast8192Blocks() {
        try (arena;
                ByteSlice slice = ByteSlice.nil(arena)) {
            for (int i = 0; i < 8192 + 256; i++) {
                slice.remake(64).release();
            }
            // One span more than the quarantine fills, for the block that goes in and out.
            assertEquals(
                    8192 * 64 + 8192, arena.stats().sizeClasses().getFirst().spanBytes());
            assertEquals(0, arena.stats().liveBytes());
            arena.trim();
            assertEquals(0, arena.stats().reservedBytes());
        }
    }

    @Test
    void aBlockLeavesQuarantineOnce64MiBHaveFollowedIt() {
        try (arena;
                ByteSlice slice = ByteSlice.nil(arena)) {
            long first = slice.remake(33 << 20).asSegment().address();
            for (int i = 0; i < 2; i++) {
                assertNotEquals(
                        first, slice.release().remake(33 << 20).asSegment().address());
            }
            assertEquals(first, slice.release().remake(33 << 20).asSegment().address());
        }
    }

    private static String staleWrite(long index, long bytes, String releasedAt) {
        return "checked arena test found 1 stale writes and 0 leaks:\n  write through a stale view, at byte " + index
                + " of a block of " + bytes + " bytes, made at make, released at " + releasedAt;
    }

    private static String report(SliceArena checked) {
        return withShortSites(assertThrows(IllegalStateException.class, checked::close));
    }

    /** Cuts each site in this file, with its line, down to the method's name. */
    private static String withShortSites(Exception report) {
        return report.getMessage()
                .replaceAll("io\\.offslice\\.CheckedModeTest\\.(\\w+)\\(CheckedModeTest\\.java:\\d+\\)", "$1");
    }

    private static LongSlice make(SliceArena in, long len) {
        return LongSlice.make(in, len);
    }

    private static LongSlice view(LongSlice slice) {
        return slice.slice(1);
    }

    private static void grow(LongSlice slice) {
        slice.append(1);
    }

    private static void release(LongSlice slice) {
        slice.release();
    }
}
