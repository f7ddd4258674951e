package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.arena.Invariants;
import io.offslice.internal.arena.Span;

/** What holds for a header between any two calls. The model tests check it after each step. */
public final class HeaderInvariants {
    private HeaderInvariants() {}

    public static void check(Slice s, String where) {
        long size = s.type.size;
        assertEquals(s.start + (s.cap << s.type.shift), s.stop, where);
        assertEquals(s.start + (s.length() << s.type.shift), s.end, where);
        assertTrue(s.start <= s.end && s.end <= s.stop, where);
        assertEquals(s.cap * size > 0, s.block > 0, where);
        assertTrue(s.block > 0 || s.block == Header.EMPTY || s.cap == 0, where);
        assertTrue(s.wantedCap >= 0, where);
        if (s.block > 0) {
            checkBlock(s, where);
        } else {
            assertEquals(0, s.room, where);
            assertFalse(s.hasLoans(), where);
        }
        boolean listed = s.home.scope != null && s.block != Header.NIL && s.block != Header.CLOSED;
        assertEquals(listed, s.home.scopeIndex >= 0, where);
    }

    private static void checkBlock(Slice s, String where) {
        Span span = s.allocator.spanOf(s.block);
        long bytes = Math.max(s.cap, s.room) * s.type.size;
        long front = s.start - span.offsetOf(s.block);
        boolean lent = s.loans != null && s.loans.has(s.block);
        assertSame(span.chunk(), s.chunk, where);
        boolean counted = Invariants.isCounted(s.block);
        int shares = s.allocator.sharesOf(s.block);
        assertTrue(counted ? shares >= (lent ? 2 : 1) : shares == 0 && !lent, where);
        assertTrue(front >= 0, where);
        // This is 0 for a position outside the block.
        assertEquals(front + bytes - 1, span.bytesBefore(s.block, s.start + bytes - 1), where);
        if (s.room != 0) {
            assertTrue(shares <= 1, where);
            assertEquals(0, s.wantedCap, where);
            assertTrue(s.cap <= s.room && bytes <= Header.FIRST_BLOCK, where);
            for (long at = s.offsetOf(s.cap); at < s.start + bytes; at++) {
                assertEquals(0, s.chunk.getByte(at), where);
            }
        }
    }
}
