package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.PAGE_SHIFT;

import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.MemorySource;
import io.offslice.internal.monitor.JfrEvents;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The chunks that an arena holds: how big the next one is, which go back, and the limit. Under the heap's lock. */
final class Extents {
    /** Pages (256 KiB). The first chunk is small, so that an arena that holds little costs little. */
    private static final long FIRST = 32;

    /** Pages (16 MiB). Chunks double up to this. Shorter ones strand too much behind blocks of a few MiB. */
    private static final long USUAL = 2048;

    /** Pages (32 MiB). In a big arena a chunk is a sixteenth of it, up to this. The JDK zeroes a new chunk, so this bounds
     * the pause that a small request can meet. */
    private static final long MOST = 4096;

    final List<Extent> all = new ArrayList<>();

    private final String name;
    private final MemorySource source;
    private final FreeRuns freeRuns;
    private final long limitPages;

    // Volatile for readers of statistics, who take no lock.
    private volatile long reservedPages;
    private volatile long peakPages;

    /** Whether the last failure was the system's and not the limit's. */
    private volatile boolean systemRefused;

    Extents(String name, MemorySource source, FreeRuns freeRuns, long limit) {
        this.name = name;
        this.source = source;
        this.freeRuns = freeRuns;
        this.limitPages = limit >> PAGE_SHIFT;
    }

    long limitPages() {
        return limitPages;
    }

    long reservedBytes() {
        return reservedPages << PAGE_SHIFT;
    }

    long peakBytes() {
        return peakPages << PAGE_SHIFT;
    }

    boolean systemRefused() {
        return systemRefused;
    }

    /** Takes a chunk for a request that no free run can meet, and returns its one free run, or null if refused. */
    @Nullable
    Run grow(long pages, boolean growing) {
        systemRefused = false;
        if (pages > limitPages - reservedPages + idlePages()) {
            return null;
        }
        long wanted = wantedPages(pages, growing);
        // Any idle chunk is too short for this request. Trading some in keeps a growing slice from leaving a trail.
        giveBackIdle(Math.max(wanted, wanted - (limitPages - reservedPages)));
        long room = limitPages - reservedPages;
        if (pages > room) {
            return null;
        }
        Run run = take(Math.min(wanted, room), false);
        if (run == null) {
            giveBackIdle(Long.MAX_VALUE);
            run = take(pages, false);
        }
        return run;
    }

    private long wantedPages(long pages, boolean growing) {
        long usual = Math.clamp(reservedPages, FIRST, Math.clamp(reservedPages / 16, USUAL, MOST));
        // A block that has grown will likely grow again, so it gets room to do that in place. Spare pages count
        // against the limit, though, and must not be the reason for a refusal.
        long wanted = Math.min(growing ? Math.max(usual, 2 * pages) : usual, limitPages / 16);
        // A whole number of such requests, so that many of one size leave nothing over.
        return Math.max(pages, growing ? wanted : wanted - wanted % pages);
    }

    /** Takes a chunk of exactly this length, which the limit has room for. */
    @Nullable
    Run take(long pages, boolean kept) {
        Run run = new Run();
        Chunk chunk = source.take(pages << PAGE_SHIFT);
        systemRefused = chunk == null;
        if (chunk == null) {
            return null;
        }
        Extent extent = new Extent(chunk, kept, run);
        all.add(extent);
        run.extent = extent;
        run.offset = chunk.base;
        run.pages = pages;
        freeRuns.add(run);
        long reserved = reservedPages + pages;
        peakPages = Math.max(peakPages, reserved);
        reservedPages = reserved;
        JfrEvents.chunkTaken(name, chunk.size, reservedBytes());
        return run;
    }

    /** Gives back idle chunks, oldest first, until at least {@code pages} have gone or none is left. */
    void giveBackIdle(long pages) {
        long before = reservedPages;
        for (int i = 0; i < all.size() && before - reservedPages < pages; ) {
            Extent extent = all.get(i);
            if (!extent.isIdle() || !giveBack(extent)) {
                i++;
            }
        }
    }

    /** Gives back every chunk that no channel is using, and returns whether that was all of them. */
    boolean giveBackAll() {
        for (int i = all.size() - 1; i >= 0; i--) {
            giveBack(all.get(i));
        }
        return all.isEmpty();
    }

    boolean giveBack(Extent extent) {
        if (!source.giveBack(extent.chunk)) {
            return false;
        }
        if (extent.first.free) {
            freeRuns.remove(extent.first);
        }
        all.remove(extent);
        long reserved = reservedPages - extent.pages();
        reservedPages = reserved;
        JfrEvents.chunkReturned(name, extent.chunk.size, reservedBytes());
        return true;
    }

    private long idlePages() {
        long pages = 0;
        for (Extent extent : all) {
            pages += extent.isIdle() ? extent.pages() : 0;
        }
        return pages;
    }
}
