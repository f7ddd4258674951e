package io.offslice.internal.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Objects;
import org.junit.jupiter.api.Test;

/** The source of this JVM's mode. */
class MemorySourceTest {
    /** Bytes: whole pages on every supported kernel. */
    private static final int PART = 64 << 10;

    private final MemorySource source = MemorySource.of(false);

    @Test
    void onlyNativeModeDiscardsAndOnlyTheRange() {
        Chunk chunk = Objects.requireNonNull(source.take(3 * PART));
        chunk.segment().asSlice(chunk.base, chunk.size).fill((byte) 1);
        assertEquals(NativeMode.ENABLED, source.canDiscard());
        assertEquals(NativeMode.ENABLED, source.discard(chunk, chunk.base + PART, PART));
        for (int i = 0; i < chunk.size; i++) {
            assertEquals(NativeMode.ENABLED && i / PART == 1 ? 0 : 1, chunk.getByte(chunk.base + i));
        }
        assertTrue(source.giveBack(chunk));
        assertFalse(source.discard(chunk, chunk.base, PART));
    }

    @Test
    void givingBackAgainLeavesTheNextOwnerAlone() {
        Chunk old = Objects.requireNonNull(source.take(PART));
        assertTrue(source.giveBack(old));
        Chunk next = Objects.requireNonNull(source.take(PART));
        next.setLong(next.base, 1);
        assertTrue(source.giveBack(old));
        assertThrows(IllegalStateException.class, () -> old.getLong(old.base));
        assertEquals(1, next.getLong(next.base));
        assertTrue(source.giveBack(next));
    }
}
