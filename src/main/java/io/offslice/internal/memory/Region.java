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

    /**
     * Covers all addresses, so use it only after a check against {@link #accessible}. C2 vectorises no loop over {@link
     * #ALL}, whose address is a 64-bit constant, but does over this one when the address comes from a field.
     */
    @SuppressWarnings("restricted")
    static final MemorySegment ANY = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

    static final boolean GUARDED = RESERVATION.guarded;

    /**
     * The region's address in units. Chunks keep a copy, since the JIT would load a 64-bit constant anew for each
     * access of an unrolled loop. As an int, it also shows the JIT that {@link #ANY} need check no address.
     */
    static final int ORIGIN = Math.toIntExact(ALL.address() / Reservation.UNIT);

    private Region() {}

    /** Returns an offset at which {@link #ALL} allows access, or which its own bounds check will refuse. */
    static long checkFence(long offset) {
        if (!GUARDED && offset >= RESERVATION.fence()) {
            throw new IndexOutOfBoundsException("a data race has left an offset outside the library's memory");
        }
        return offset;
    }

    /**
     * The offsets from which a kibibyte can be accessed through {@link #ANY}. Reading a byte of it checks that, and C2
     * drops the read. Unlike {@code Objects.checkIndex}, this stays fast when other code has caught index errors.
     */
    static MemorySegment accessible() {
        return GUARDED ? ALL : Chunk.NATIVE_SEGMENT.cast(RESERVATION.used);
    }
}
