package io.offslice.internal.memory;

import java.lang.foreign.MemorySegment;

/**
 * Native mode's one mapping, which all arenas share and which lasts as long as this class.
 *
 * <p>That is what makes access through a constant segment safe: a stale or torn offset either fails the region's
 * bounds check or lands in memory that the library owns. The kernel commits a page when it is first touched.
 */
final class Region {
    /** Bytes of memory and swap. The kernel grants no longer range to {@code malloc}, but never counts the region. */
    static final long MACHINE = Linux.machineMemory();

    /**
     * Bytes of address space. Four times the machine allows for untouched pages and for gaps. On a small machine
     * those may be far more, and a process has addresses for 512 regions of the least size.
     */
    private static final long WANTED = Math.max(4 * MACHINE, 256L << 30);

    static final RangeAllocator RANGES = new RangeAllocator(WANTED, Linux.pageSize(), Linux.hugePageSize(), true);

    private static final Reservation RESERVATION = RANGES.reservation;

    static final MemorySegment ALL = RESERVATION.all;

    /** The constant segment. It covers all addresses, so use it only with {@link #address}. */
    @SuppressWarnings("restricted")
    static final MemorySegment ANY = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

    private static final boolean GUARDED = RESERVATION.guarded;

    /**
     * The region's address in units. Chunks keep a copy, since the JIT would load a 64-bit constant anew for each
     * access of an unrolled loop. As an int, it also shows the JIT that {@link #ANY} need check no address.
     */
    static final int ORIGIN = Math.toIntExact(ALL.address() / Reservation.UNIT);

    private Region() {}

    /** Whether {@link #ALL} either allows access at an offset, or will refuse it by its own bounds check. */
    static boolean isBelowFence(long offset) {
        return GUARDED || offset < RESERVATION.fence();
    }

    /**
     * The address of an offset that is in the region, given {@link #ORIGIN}. A kibibyte can be accessed there.
     *
     * <p>The read is only for its bounds check, and C2 drops it. Unlike {@code Objects.checkIndex}, a segment's check
     * stays fast when other code has caught index errors.
     */
    static long address(int origin, long offset) {
        var _ = (GUARDED ? ALL : Chunk.NATIVE_SEGMENT.cast(RESERVATION.used)).get(Chunk.BYTE, offset);
        return Integer.toUnsignedLong(origin) * Reservation.UNIT + offset;
    }
}
