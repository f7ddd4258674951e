package io.offslice;

import static io.offslice.Rows.CHECKSUM;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.map.Table;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import java.util.Arrays;

/**
 * Where a {@link SliceMap} keeps its cells, each followed by its key. They lie in pages, which are added and never
 * copied, so no new key pauses for long, and a traversal reads memory in order.
 *
 * <p>A cell's number is its page's number and then {@link #SLOT_BITS} bits for its slot. The first pages are small, so
 * the numbers have gaps. The cells of deleted keys form a list through their key words, and are used first. Numbers
 * come from native memory, where a stray write can reach them, so each is checked before it is used.
 */
final class CellPages {
    /** No cell. */
    static final long NONE = -1;

    private static final long KEY = Rows.CELL;
    private static final long SIZE = KEY + Long.BYTES;

    /** A full page has 192 KiB, a little less than one table of the keys' index. */
    private static final int SLOT_BITS = 12;

    private static final long SLOT_MASK = (1 << SLOT_BITS) - 1;

    /** The first page has 8 cells, and each further one twice as many until they are full. */
    private static final int FIRST_BITS = 3;

    /** The checksum of a cell that has no key. It is arbitrary. */
    private static final long FREE = 0x3D58_C1A6_0E97_F24BL;

    private final Allocator allocator;

    /** The pages' blocks, and then zeroes. */
    private long[] blocks = new long[4];

    /** The first cell that has not been used since the last {@link #truncate}. */
    private long end;

    private long firstFree = NONE;

    CellPages(Allocator allocator) {
        this.allocator = allocator;
    }

    private static int pageOf(long cell) {
        return (int) (cell >>> SLOT_BITS);
    }

    private static long slotsIn(int page) {
        return 1L << Math.min(FIRST_BITS + page, SLOT_BITS);
    }

    /** The next cell in memory. The first is 0. */
    static long after(long cell) {
        return (cell & SLOT_MASK) + 1 < slotsIn(pageOf(cell)) ? cell + 1 : (cell | SLOT_MASK) + 1;
    }

    long end() {
        return end;
    }

    /** The block of the page that has a cell. */
    long page(long cell) {
        long[] all = blocks;
        int page = pageOf(cell);
        if (cell < 0 || cell >= end || (cell & SLOT_MASK) >= slotsIn(page) || page >= all.length || all[page] == 0) {
            throw Table.damaged();
        }
        return all[page];
    }

    Chunk chunk(long page) {
        return allocator.spanOf(page).chunk();
    }

    long offset(long page, long cell) {
        return allocator.spanOf(page).offsetOf(page) + (cell & SLOT_MASK) * SIZE;
    }

    static boolean isFree(Chunk cells, long at) {
        return cells.getLong(at + CHECKSUM) == FREE;
    }

    static long key(Chunk cells, long at) {
        return cells.getLong(at + KEY);
    }

    /** Returns a cell with a key and a nil row. */
    long add(long key) {
        long cell = firstFree;
        boolean reused = cell != NONE;
        if (!reused) {
            cell = end;
        }
        long page = reused ? page(cell) : obtain(pageOf(cell));
        Chunk cells = chunk(page);
        long at = offset(page, cell);
        if (reused) {
            if (!isFree(cells, at)) {
                throw Table.damaged();
            }
            firstFree = key(cells, at);
        }
        cells.setLong(at + KEY, key);
        Rows.vacate(cells, at);
        if (!reused) {
            end = after(cell);
        }
        return cell;
    }

    private long obtain(int page) {
        long[] all = blocks;
        if (page >= all.length) {
            all = Arrays.copyOf(all, 2 * page);
            blocks = all;
        }
        if (all[page] == 0) {
            all[page] = allocator.allocate(slotsIn(page) * SIZE, false);
        }
        return all[page];
    }

    /** Takes back a cell whose row has been released. */
    void free(long cell, Chunk cells, long at) {
        cells.setLong(at + CHECKSUM, FREE);
        cells.setLong(at + KEY, firstFree);
        firstFree = cell;
    }

    /** Moves a row and its key to a free cell. The free cells are forgotten, so {@link #truncate} must follow. */
    void move(Chunk cells, long at, long target) {
        firstFree = NONE;
        long page = page(target);
        Chunk targetCells = chunk(page);
        long targetAt = offset(page, target);
        long checksum = cells.getLong(at + CHECKSUM);
        cells.setLong(at + CHECKSUM, FREE);
        Bulk.copy(cells, at, targetCells, targetAt, SIZE);
        targetCells.setLong(targetAt + CHECKSUM, checksum);
    }

    /** Forgets the cells from one on, which hold no share. None before it is free. */
    void truncate(long cell) {
        firstFree = NONE;
        end = cell;
    }

    void releaseUnusedPages() {
        long[] all = blocks;
        for (int page = pageOf(end + SLOT_MASK); page < all.length; page++) {
            long block = all[page];
            all[page] = 0;
            if (block != 0) {
                allocator.release(block);
            }
        }
    }
}
