package io.offslice.internal.memory;

import java.lang.foreign.MemorySegment;
import java.util.Objects;

/**
 * Native mode's one mapping, which all arenas share and which is never unmapped.
 *
 * <p>That is what makes access through a constant segment safe: a stale or torn offset either fails the region's
 * bounds check or lands in memory that the library owns. The kernel commits a page when it is first touched.
 */
final class Region {
    /** Bytes of address space: more than a machine's memory, and a thirty-second of what a process may map. */
    private static final long WANTED = 1L << 42;

    private static final long HUGE_PAGE = 2 << 20;

    /** Bytes. The largest base page of a supported kernel; {@code madvise} works on whole pages. */
    private static final long GRAIN = 64 << 10;

    static final MemorySegment ALL = map();

    /** The constant segment. It covers all addresses, so use it only with {@link #address}. */
    @SuppressWarnings("restricted")
    static final MemorySegment ANY = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

    private static final long SIZE = ALL.byteSize();

    private static final FreeRanges FREE = new FreeRanges(SIZE);

    /**
     * The region's address in huge pages. Chunks keep a copy, since the JIT would load a 64-bit constant anew for each
     * access of an unrolled loop. As an int, it also shows the JIT that {@link #ANY} need check no address.
     */
    static final int ORIGIN = Math.toIntExact(ALL.address() / HUGE_PAGE);

    private Region() {}

    /**
     * The address of an offset that is in the region, given {@link #ORIGIN}. The mapping goes on for a page beyond
     * that, so a whole value can be accessed there.
     */
    static long address(int origin, long offset) {
        return Integer.toUnsignedLong(origin) * HUGE_PAGE + Objects.checkIndex(offset, SIZE);
    }

    /** The offset of a range of zeroes, or -1 if the system refuses. */
    static long take(long bytes) {
        if (!systemWouldGrant(bytes)) {
            return -1;
        }
        long length = alignUp(bytes, GRAIN);
        long offset = FREE.take(length, length >= HUGE_PAGE ? HUGE_PAGE : GRAIN);
        // A write that raced with an arena's close may have landed after the range was given back. And the kernel
        // keeps locked pages (mlockall), contents and all.
        if (offset >= 0 && !discard(offset, length)) {
            ALL.asSlice(offset, length).fill((byte) 0);
        }
        return offset;
    }

    static void giveBack(long offset, long bytes) {
        long length = alignUp(bytes, GRAIN);
        discard(offset, length);
        FREE.add(offset, length);
    }

    /** Drops the system's pages that lie wholly in a range, and says whether that was all of it. */
    static boolean discard(long offset, long length) {
        long start = alignUp(offset, Linux.PAGE);
        long whole = ((offset + length) & -Linux.PAGE) - start;
        return whole >= 0 && Linux.madvise(ALL.address() + start, whole, Linux.MADV_DONTNEED) && whole == length;
    }

    /** The region is exempt from the kernel's accounting, so a request that could never be met is tried out here. */
    private static boolean systemWouldGrant(long bytes) {
        long address = Linux.mmap(bytes, true);
        if (address == Linux.MAP_FAILED) {
            return false;
        }
        Linux.munmap(address, bytes);
        return true;
    }

    @SuppressWarnings("restricted")
    private static MemorySegment map() {
        for (long bytes = WANTED; bytes >= 4 * HUGE_PAGE; bytes /= 2) {
            long address = Linux.mmap(bytes, false);
            if (address != Linux.MAP_FAILED) {
                // Under a cap on address space, the upper half goes back for the JVM's own use.
                long kept = bytes == WANTED ? bytes : bytes / 2;
                if (kept < bytes) {
                    Linux.munmap(address + kept, bytes - kept);
                }
                Linux.madvise(address, kept, Linux.MADV_HUGEPAGE);
                return MemorySegment.ofAddress(alignUp(address, HUGE_PAGE)).reinterpret(kept - HUGE_PAGE);
            }
        }
        return MemorySegment.NULL;
    }

    private static long alignUp(long value, long alignment) {
        return (value + alignment - 1) & -alignment;
    }
}
