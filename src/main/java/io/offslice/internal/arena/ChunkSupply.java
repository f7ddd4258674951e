package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.LARGE;
import static io.offslice.internal.size.SizeClasses.PAGE_SHIFT;

import io.offslice.internal.arena.Placement.Fit;
import io.offslice.internal.arena.Refusal.Cause;
import io.offslice.internal.arena.Run.Extent;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.MemorySource;
import io.offslice.internal.monitor.JfrEvents;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Moves memory between the system and the page heap, and keeps the budgets in step.
 *
 * <p>The system can take long, so it is called with no lock held, and closing waits for the calls under way. This
 * object's monitor guards their count and the account. The count falls in a {@code finally} block that makes no call
 * first, so that a full stack cannot leave it raised.
 */
final class ChunkSupply {
    /** Bytes. The smallest page of any system; touching one byte in each faults them all in. */
    private static final int SYSTEM_PAGE = 4096;

    /** Pages (16 MiB) after which {@link #trimIdle} stops. The system frees that much in a millisecond or two. */
    private static final long TRIM_STEP = 2048;

    /**
     * Gaps of up to this fraction of a limit are not blamed for a refusal. An arena in which nothing was ever released
     * has some, since a size class may leave an eighth of each span unused.
     */
    private static final int USUAL_GAPS_DIVISOR = 8;

    final Budget.Account account;

    private final String name;
    private final MemorySource source;
    private final PageHeap heap;
    private final LongSupplier clock;
    private int callsUnderWay;

    /** When {@link #trimIdle} last searched, and whether in vain. Threads that race on these cost only a search. */
    private volatile long searchedAt;

    private volatile boolean foundNothing;

    ChunkSupply(String name, MemorySource source, PageHeap heap, Budget.Account account, LongSupplier clock) {
        this.name = name;
        this.source = source;
        this.heap = heap;
        this.account = account;
        this.clock = clock;
    }

    /** Whether another thread is in a call that may yet bring free pages, or leave more of a budget. */
    synchronized boolean isBusy() {
        return callsUnderWay > 0;
    }

    /**
     * Takes a chunk for a span that no free run can hold, evicting idle chunks if need be.
     *
     * @return null, or what refused: {@code SYSTEM}, or {@code LIMIT} for the limit or any budget
     */
    @Nullable
    Cause grow(int sizeClass, long pages, Fit fit) {
        if (pages - heap.freePages(Placement.IDLE) > account.availablePages()) {
            return Cause.LIMIT;
        }
        long wanted = heap.chunkPages(sizeClass, pages, fit);
        evict(pages, wanted, false);
        Cause refused = take(Math.max(pages, Math.min(wanted, account.availablePages())), sizeClass, pages, fit);
        if (refused == Cause.SYSTEM) {
            evict(pages, wanted, true);
        }
        // Another arena may have taken some of a budget, or the system may grant less.
        return refused == null ? null : take(pages, sizeClass, pages, fit);
    }

    /** Takes a chunk for a large block of {@code takenFor} pages or, if that is 0, the reserve. Returns as {@link #grow}. */
    @Nullable
    Cause take(long pages, long takenFor) {
        return take(pages, LARGE, takenFor, Fit.BEST);
    }

    private @Nullable Cause take(long pages, int sizeClass, long takenFor, Fit fit) {
        synchronized (this) {
            heap.checkOpen();
            if (!account.charge(pages)) {
                return Cause.LIMIT;
            }
            callsUnderWay++;
        }
        Chunk chunk = null;
        boolean added = false;
        try {
            chunk = source.take(pages << PAGE_SHIFT);
            if (chunk == null) {
                return Cause.SYSTEM;
            }
            for (long offset = 0; takenFor == 0 && offset < chunk.size; offset += SYSTEM_PAGE) {
                chunk.setByte(chunk.base + offset, (byte) 0);
            }
            heap.add(chunk, sizeClass, takenFor, fit);
            added = true;
        } finally {
            boolean unused = false;
            try {
                unused = !added && (chunk == null || source.giveBack(chunk));
            } finally {
                synchronized (this) {
                    callsUnderWay--;
                    account.refund(unused ? pages : 0);
                }
            }
        }
        JfrEvents.chunkTaken(name, chunk.size, heap.reservedPages << PAGE_SHIFT);
        return null;
    }

    /** Gives back idle chunks until the budgets allow the request, and up to the new chunk's length beyond that. */
    private void evict(long pages, long wanted, boolean all) {
        long evicted = 0;
        for (int i = heap.extentCount - 1; i >= 0 && heap.freePages(Placement.IDLE) > 0; i--) {
            boolean needed = all || account.availablePages() < pages;
            if (!needed && (evicted >= wanted || !heap.isEvictionDue(wanted, pages))) {
                return;
            }
            evicted += giveBack(heap.toEvict(i, pages, needed));
        }
    }

    /** Gives back a chunk, if there is one, it is still idle and no channel is using it. Returns the pages. */
    long giveBack(@Nullable Extent extent) {
        return giveBack(extent, clock.getAsLong(), false);
    }

    /** Gives the system what {@link PageHeap#withdraw} finds: a whole chunk, or the pages of one run. Returns how many. */
    private long giveBack(@Nullable Extent extent, long freeSince, boolean parts) {
        Run run;
        synchronized (this) {
            if (extent == null || (run = heap.withdraw(extent, freeSince, parts)) == null) {
                return 0;
            }
            callsUnderWay++;
        }
        try {
            long pages = 0;
            if (!extent.leaving) {
                pages = source.discard(extent.chunk, run.offset, run.pages << PAGE_SHIFT) ? run.dirtyPages : 0;
                run.dirtyPages = 0;
            } else if (release(extent)) {
                return extent.pages;
            }
            heap.free(run);
            return pages;
        } finally {
            synchronized (this) {
                callsUnderWay--;
            }
        }
    }

    /** The chunk stays listed and charged until the system has it. So after an Error, closing the arena tries again. */
    private boolean release(Extent extent) {
        if (!source.giveBack(extent.chunk)) {
            return false;
        }
        heap.remove(extent);
        synchronized (this) {
            account.refund(extent.pages);
        }
        JfrEvents.chunkReturned(name, extent.chunk.size, heap.reservedPages << PAGE_SHIFT);
        return true;
    }

    /** Gives back every idle chunk and, where the source can take them, the free pages inside the others. */
    void trim() {
        sweep(clock.getAsLong(), Long.MAX_VALUE);
        heap.trimmed(true);
        source.trim();
    }

    /** A search empties the caches and walks the chunks, so a busy event loop gets only a few in each period. */
    boolean isTrimIdleDue(long nanos) {
        return !foundNothing || clock.getAsLong() - searchedAt >= nanos / 4;
    }

    /** Gives back one step of what has been free for so many nanoseconds, and returns the bytes. */
    long trimIdle(long nanos) {
        long now = clock.getAsLong();
        long pages = sweep(now - nanos, TRIM_STEP);
        searchedAt = now;
        foundNothing = pages == 0;
        if (pages > 0) {
            heap.trimmed(false);
        }
        return pages << PAGE_SHIFT;
    }

    private long sweep(long freeSince, long enoughPages) {
        long pages = 0;
        for (int i = heap.extentCount - 1; i >= 0 && pages < enoughPages; i--) {
            heap.checkOpen();
            Extent extent = heap.extentAt(i);
            for (long more = 1; more > 0 && pages < enoughPages; pages += more) {
                more = giveBack(extent, freeSince, source.canDiscard());
            }
        }
        return pages;
    }

    /** Gives back every chunk that no channel is using, and returns whether that was all. One thread at a time. */
    boolean close() {
        heap.close();
        for (int attempt = 0; isBusy(); attempt++) {
            BackOff.pause(attempt);
        }
        for (int i = heap.extentCount - 1; i >= 0; i--) {
            Extent extent = heap.extentAt(i);
            if (extent != null) {
                release(extent);
            }
        }
        synchronized (this) {
            if (heap.extentCount == 0) {
                account.refundAll();
            }
            return heap.extentCount == 0;
        }
    }

    /** What a user would have to change, when the limit or a budget has refused a span of so many pages. */
    Cause diagnose(long pages, long liveBytes) {
        Budget tightest = account.tightest(true);
        // What that budget would have left after the request, if the arena were packed without gaps.
        long over = account.own.reserved() + tightest.available() - liveBytes - (pages << PAGE_SHIFT);
        if (over < 0) {
            return tightest.whenSpent;
        }
        long inReserve = heap.freePages(Placement.RESERVE);
        long lacking = pages - heap.freePages(Placement.IDLE) - account.availablePages();
        if (inReserve > 0 && inReserve < pages && inReserve >= lacking) {
            return Cause.RESERVE;
        }
        long gaps = account.own.reserved() - liveBytes;
        return gaps > tightest.limit / USUAL_GAPS_DIVISOR ? Cause.FRAGMENTATION : tightest.whenSpent;
    }
}
