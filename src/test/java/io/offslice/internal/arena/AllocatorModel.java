package io.offslice.internal.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ArenaLimitException;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.size.SizeClasses;
import io.offslice.testing.FlakySource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Drives an allocator at random beside a plain list of the blocks that should be live. */
final class AllocatorModel {
    private static final int STAMP_STRIDE = 4096;

    private static final class Block {
        long id;
        long bytes;
        long stamp;
        int shares = 1;
    }

    final Allocator allocator;
    int refusals;

    private final FlakySource source;
    private final Random random;
    private final List<Block> blocks = new ArrayList<>();
    private final TreeMap<Long, Long> endByAddress = new TreeMap<>();
    private final int[] favourites;
    private long liveBytes;
    private long peakBytes;

    AllocatorModel(long seed, FlakySource source, boolean shared, long limit) {
        this.source = source;
        random = new Random(seed);
        favourites = random.ints(3, 1, 3000).toArray();
        allocator = Allocators.of(source, shared, limit);
    }

    void run(int steps) {
        for (int step = 0; step < steps; step++) {
            // The population swells and shrinks in turn, so that spans fill and empty.
            int move = random.nextInt(100) + (step / 150 % 2) * 25;
            if (blocks.isEmpty() || move < 55) {
                allocate();
            } else if (move < 62) {
                retain(pick());
            } else if (move < 70) {
                extend(pick());
            } else if (move == 70) {
                allocator.trim();
            } else if (move == 71) {
                allocator.trimIdle(0);
            } else if (move < 76) {
                wrap(pick());
            } else {
                release(pick());
            }
            if (step % 40 == 0) {
                check();
            }
        }
        check();
    }

    /** Releases everything, and sees all memory go back. */
    void finish() {
        source.fails = _ -> false;
        while (!blocks.isEmpty()) {
            release(blocks.getLast());
        }
        allocator.trim();
        check();
        assertEquals(0, source.outstanding);
    }

    private Block pick() {
        return blocks.get(random.nextInt(blocks.size()));
    }

    private void allocate() {
        long bytes = switch (random.nextInt(8)) {
            case 0 -> 1 + random.nextInt(SizeClasses.MAX_SMALL);
            case 1, 2 -> SizeClasses.MAX_SMALL + random.nextInt(1 << random.nextInt(21));
            default -> favourites[random.nextInt(favourites.length)];
        };
        Block block = new Block();
        try {
            block.id = random.nextInt(4) == 0
                    ? allocator.allocateCompact(bytes)
                    : allocator.allocate(bytes, random.nextBoolean());
        } catch (ArenaLimitException e) {
            refusals++;
            check();
            return;
        }
        blocks.add(block);
        occupy(block, bytes);
    }

    private void retain(Block block) {
        allocator.retain(block.id);
        block.shares++;
    }

    /** Wraps one byte of a block, and sees the share go to that block. */
    private void wrap(Block block) {
        Span span = allocator.spanOf(block.id);
        long wrapped = allocator.wrap(
                Chunk.wrap(span.chunk().segment().asSlice(offset(block) + random.nextLong(block.bytes), 1)));
        assertEquals(block.shares + 1, span.sharesOf(block.id));
        allocator.release(wrapped);
        assertEquals(block.shares, span.sharesOf(block.id));
    }

    private void extend(Block block) {
        long bytes = block.bytes + 1 + random.nextInt(40_000);
        if (allocator.extend(block.id, offset(block), bytes)) {
            assertEquals(1, block.shares);
            vacate(block);
            occupy(block, bytes);
        }
    }

    private void release(Block block) {
        assertEquals(block.shares > 1, allocator.isShared(block.id));
        if (--block.shares == 0) {
            vacate(block);
            blocks.remove(block);
        }
        allocator.release(block.id);
    }

    private void occupy(Block block, long bytes) {
        Span span = allocator.spanOf(block.id);
        block.bytes = SizeClasses.roundupsize(bytes);
        block.stamp = random.nextLong() | 1;
        long start = address(block);
        Map.Entry<Long, Long> below = endByAddress.lowerEntry(start + block.bytes);
        assertTrue(below == null || below.getValue() <= start, "two live blocks overlap");
        endByAddress.put(start, start + block.bytes);
        for (long at = offset(block); at < offset(block) + block.bytes; at += STAMP_STRIDE) {
            assertTrue(at < span.zeroFrom || span.chunk().getLong(at) == 0, "a page known to be zero is not");
            span.chunk().setLong(at, block.stamp);
        }
        liveBytes += block.bytes;
        peakBytes = Math.max(peakBytes, liveBytes);
    }

    private void vacate(Block block) {
        for (long at = offset(block); at < offset(block) + block.bytes; at += STAMP_STRIDE) {
            assertEquals(block.stamp, allocator.spanOf(block.id).chunk().getLong(at));
        }
        endByAddress.remove(address(block));
        liveBytes -= block.bytes;
    }

    private long offset(Block block) {
        return allocator.spanOf(block.id).offsetOf(block.id);
    }

    private long address(Block block) {
        return allocator.spanOf(block.id).chunk().address(offset(block));
    }

    private void check() {
        Invariants.check(allocator);
        Counters counters = new Counters();
        allocator.read(counters);
        assertEquals(liveBytes, counters.liveBytes);
        assertEquals(peakBytes, counters.peakLiveBytes);
        assertEquals(source.outstanding, counters.reservedBytes);
        assertEquals(refusals, counters.refusals);
    }
}
