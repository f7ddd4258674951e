package io.offslice;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.arena.Counters;
import io.offslice.internal.size.SizeClasses;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A snapshot of an arena's statistics, exact when no other thread was allocating. Later releases may add members.
 *
 * {@snippet :
 * ArenaStats stats = arena.stats();
 * long live = stats.refresh().liveBytes(); // reads again, with no garbage
 * }
 */
public final class ArenaStats {
    private final Allocator allocator;
    private final long limit;
    private final Counters counters = new Counters();

    ArenaStats(Allocator allocator, long limit) {
        this.allocator = allocator;
        this.limit = limit;
    }

    /**
     * Reads the arena again, into this object, with no garbage and no lock. One thread at a time may use a snapshot.
     *
     * @return this
     */
    public ArenaStats refresh() {
        allocator.read(counters);
        return this;
    }

    /** {@return how many blocks slices hold} */
    public long liveBlocks() {
        long total = 0;
        for (int sizeClass = 0; sizeClass < SizeClasses.COUNT; sizeClass++) {
            total += counters.liveBlocks(sizeClass);
        }
        return total;
    }

    /** {@return the total size of the blocks that slices hold, each counted at its size class} */
    public long liveBytes() {
        return counters.liveBytes;
    }

    /** {@return the highest that the live bytes have been; with several threads, to within 64 KiB for each cache} */
    public long peakLiveBytes() {
        return counters.peakLiveBytes;
    }

    /** {@return how much memory the arena has taken from the system and not given back} */
    public long reservedBytes() {
        return counters.reservedBytes;
    }

    /** {@return the highest that the reserved bytes have been} */
    public long peakReservedBytes() {
        return counters.peakReservedBytes;
    }

    /** {@return the ceiling on the reserved bytes} */
    public long limit() {
        return limit;
    }

    /** {@return how many blocks the arena has handed out} */
    public long allocations() {
        long total = 0;
        for (int sizeClass = 0; sizeClass < SizeClasses.COUNT; sizeClass++) {
            total += counters.allocations[sizeClass];
        }
        return total;
    }

    /**
     * {@return how many times a slice's capacity has grown, whether or not its elements moved} Growth inside the first
     * block of 128 bytes, which an append gives a slice that has none, is not counted.
     */
    public long growths() {
        return counters.growths;
    }

    /** {@return how many bytes growth has copied from old blocks to new} */
    public long bytesMoved() {
        return counters.bytesMoved;
    }

    /** {@return how many times the arena has thrown {@link ArenaLimitException}} */
    public long refusals() {
        return counters.refusals;
    }

    /** {@return a row for each size class that has ever been used, smallest first, and last one for large blocks} */
    public List<SizeClassStats> sizeClasses() {
        return IntStream.rangeClosed(1, SizeClasses.COUNT)
                .map(i -> i % counters.allocations.length)
                .filter(sizeClass -> counters.allocations[sizeClass] > 0)
                .mapToObj(sizeClass -> new SizeClassStats(counters, sizeClass))
                .toList();
    }

    /** {@return the totals on one line, for people to read} */
    @Override
    public String toString() {
        return "live " + liveBlocks() + " blocks, " + liveBytes() + " bytes (peak " + peakLiveBytes() + "); reserved "
                + reservedBytes() + " (peak " + peakReservedBytes() + ", limit " + limit + "); " + allocations()
                + " allocations, " + growths() + " growths, " + bytesMoved() + " bytes moved, " + refusals()
                + " refusals";
    }
}
