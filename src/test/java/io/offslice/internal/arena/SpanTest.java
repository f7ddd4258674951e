package io.offslice.internal.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.MemorySource;
import io.offslice.internal.size.SizeClasses;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The arithmetic of a span's blocks and their shares. */
class SpanTest {
    private final Span span = new Span(7, SizeClasses.classOf(64), 4);
    private final long block = span.block(2);

    @BeforeEach
    void place() {
        span.offset = 1000;
        span.blockSize = 64;
    }

    @Test
    void aPositionOutsideTheBlockCountsAsItsStart() {
        assertEquals(1128, span.offsetOf(block));
        assertEquals(0, span.bytesBefore(block, 1127));
        assertEquals(63, span.bytesBefore(block, 1191));
        assertEquals(0, span.bytesBefore(block, 1192));
    }

    @Test
    void aBlockIsTheSmallestDownToTheNextSizeClass() {
        assertTrue(span.isSmallestFor(64));
        assertTrue(span.isSmallestFor(49));
        assertFalse(span.isSmallestFor(48));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aShareCountStaysAtZeroAndAtItsMaximum(boolean atomically) {
        span.shares[2] = 1;
        assertEquals(1, span.addShare(block, -1, atomically));
        assertEquals(0, span.addShare(block, 1, atomically));
        assertEquals(0, span.sharesOf(block));
        span.shares[2] = Span.PINNED - 1;
        span.addShare(block, 1, atomically);
        span.addShare(block, -1, atomically);
        assertEquals(Span.PINNED, span.sharesOf(block));
    }

    @Test
    void anAlignmentAboveAPageMovesTheStartToTheNextSuchAddress() {
        MemorySource source = MemorySource.of(false);
        Chunk chunk = Objects.requireNonNull(source.take(8L * SizeClasses.PAGE));
        try {
            span.chunk = chunk;
            long alignment = 4L * SizeClasses.PAGE;
            for (long page = 0; page < 4; page++) {
                span.offset = chunk.base + page * SizeClasses.PAGE;
                long start = span.offsetOf(span.block(0), alignment);
                assertEquals(0, chunk.address(start) % alignment);
                assertTrue(start >= span.offset && start < span.offset + alignment);
            }
            assertEquals(span.offset + 128, span.offsetOf(block, SizeClasses.PAGE));
        } finally {
            source.giveBack(chunk);
        }
    }

    @Test
    void racingThreadsLoseNoShare() throws InterruptedException {
        int each = 1_000_000;
        span.shares[2] = 1;
        Runnable retain = () -> {
            for (int i = 0; i < each; i++) {
                span.addShare(block, 1, true);
            }
        };
        Thread other = Thread.ofPlatform().daemon().start(retain);
        retain.run();
        other.join();
        assertEquals(1 + 2 * each, span.sharesOf(block));
    }
}
