package io.offslice.internal.memory;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * Hands out ranges of a {@link Reservation}, and gives their pages back to the system.
 *
 * <p>A range of a huge page or more is made of whole huge pages. Shorter ones are packed into slabs that get no huge
 * pages. A range is <em>ragged</em> if the request leaves much of its last huge page unused. One touch would commit all
 * of that page, which no limit is charged for, so it gets ordinary pages too. Nothing else tells the kernel where a
 * range ends, so its count of mappings grows only with the slabs and the ragged ranges.
 *
 * <p>No lock is held during a call to the system. An error part-way through a method loses the range.
 */
final class RangeAllocator {
    /** Bytes. A slab splits off two of the 65,530 mappings that a process may have, so they last for 512 GiB. */
    private static final long SLAB = 16 << 20;

    /** Bytes. The kernel holds up other threads' mapping calls while it frees pages: for this many, under a millisecond. */
    private static final long DISCARD_STEP = 4 << 20;

    /** A range may commit this fraction more than was asked for. Any of 64 huge pages or more is thus never ragged. */
    private static final int EXCESS_DIVISOR = 64;

    /** Ranges. The end of each splits off two mappings, so these take a quarter of what a process may have. */
    private static final int MOST_RAGGED_ENDS = 8192;

    final Reservation reservation;

    private final AtomicInteger raggedRanges = new AtomicInteger();

    private final long page;
    private final long hugePage;

    /** By depth, so that first fit keeps the used part short. */
    private final FreeRanges hugePages = new FreeRanges();

    /** By offset. */
    private final FreeRanges inSlabs = new FreeRanges();

    RangeAllocator(long wanted, long systemPage, long systemHugePage, boolean mayGuard) {
        page = systemPage;
        hugePage = Math.max(systemHugePage, Reservation.UNIT);
        reservation = new Reservation(wanted, hugePage, page, mayGuard);
        hugePages.add(0, reservation.all.byteSize());
        Linux.warmUp();
    }

    /** The offset of a range with any contents, or -1 if the system refuses. */
    long take(long bytes) {
        if (bytes > reservation.all.byteSize()) {
            return -1;
        }
        long length = lengthFor(bytes);
        long offset = length < hugePage ? takeFromSlab(length) : takeHugePages(length);
        if (offset >= 0) {
            reservation.lent.incrementAndGet();
            if (isRagged(bytes, length)) {
                // A range that has no huge page at all shares one mapping with its neighbours of that kind.
                long small = raggedRanges.incrementAndGet() <= MOST_RAGGED_ENDS ? hugePage : length;
                advise(offset + length - small, small, Linux.MADV_NOHUGEPAGE);
            }
        }
        return offset;
    }

    void giveBack(long offset, long bytes) {
        long length = lengthFor(bytes);
        try {
            discard(offset, length);
            if (isRagged(bytes, length)) {
                raggedRanges.decrementAndGet();
                advise(offset, length, Linux.MADV_HUGEPAGE);
            }
        } finally {
            // Pages that stay because the stack overflowed go when the range is next taken.
            reservation.lent.decrementAndGet();
            if (length < hugePage) {
                inSlabs.giveBack(offset, length);
            } else {
                hugePages.giveBack(reservation.mirror(offset, length), length);
            }
        }
    }

    /** Drops the system's pages that lie wholly in a range, and says whether that was all of it. */
    boolean discard(long offset, long bytes) {
        long step = Math.max(DISCARD_STEP, hugePage);
        long start = reservation.all.address() + offset;
        long end = (start + bytes) & -page;
        for (long at = alignUp(start, page); at < end; ) {
            long next = Math.min(end, alignUp(at + 1, step));
            if (!Linux.madvise(at, next - at, Linux.MADV_DONTNEED)
                    && !Linux.madvise(at, next - at, Linux.MADV_DONTNEED_LOCKED)) {
                return false;
            }
            at = next;
        }
        return (offset | bytes) % page == 0;
    }

    /** The bytes that a request really takes. */
    long lengthFor(long bytes) {
        long length = alignUp(Math.max(bytes, 1), Math.max(page, MemorySource.ALIGNMENT));
        return length < hugePage ? length : alignUp(length, hugePage);
    }

    private boolean isRagged(long bytes, long length) {
        return length >= hugePage && length - bytes > bytes / EXCESS_DIVISOR;
    }

    /** The advice is about huge pages. A kernel that has none refuses it, which does no harm. */
    private void advise(long offset, long length, int advice) {
        Linux.madvise(reservation.all.address() + offset, length, advice);
    }

    private long takeFromSlab(long length) {
        long offset = inSlabs.take(length);
        // Near the end of the addresses or of the system's memory, a short slab may still be had.
        for (long slab = Math.max(SLAB, hugePage); offset < 0 && slab >= hugePage; slab /= 2) {
            offset = takeHugePages(slab);
            if (offset >= 0) {
                advise(offset, slab, Linux.MADV_NOHUGEPAGE);
                // No other thread may take the new slab first.
                synchronized (inSlabs) {
                    inSlabs.add(offset, slab);
                    offset = inSlabs.take(length);
                }
            }
        }
        return offset;
    }

    private long takeHugePages(long length) {
        long depth = hugePages.take(length);
        if (depth < 0) {
            return -1;
        }
        if (!reservation.useUpTo(depth + length)) {
            hugePages.giveBack(depth, length);
            return -1;
        }
        return reservation.mirror(depth, length);
    }

    private static long alignUp(long value, long alignment) {
        return (value + alignment - 1) & -alignment;
    }
}
