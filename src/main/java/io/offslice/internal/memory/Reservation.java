package io.offslice.internal.memory;

import static java.lang.invoke.MethodType.methodType;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * A long run of addresses, used from one end. Core dumps and {@code mlockall} pass over the part that was never used.
 *
 * <p>A torn header can name any offset, and no fault is survivable: {@code SIGSEGV} is fatal, and so is {@code SIGBUS}
 * at an instruction that the JVM cannot decode, such as one that loads an int as a long. So the unused part either
 * takes any access or is out of bounds:
 *
 * <pre>
 * guarded   guard page | unused, writable       <- | used | spare page
 * fenced               | used | spare page | ->      unused, no access
 * </pre>
 *
 * <p>Guarded is the faster, as its bound is a constant. It works because {@code mlockall} commits a mapping from its
 * first page, and leaves it at the first that faults. Fenced serves where the kernel has no guard pages or limits the
 * process's memory; its bound is {@link #fence}. The spare page takes the rest of a value, or of a few
 * neighbours, that start within bounds.
 *
 * <p>A <em>depth</em> is a distance from the end that is used first.
 */
final class Reservation {
    /** Bytes. The address, the size and every depth are multiples of this, so that an int can count them. */
    static final long UNIT = 2 << 20;

    /** Unmapped once this segment is unreachable, if {@link #lent} is 0. */
    final MemorySegment all;

    final boolean guarded;

    /** How many ranges users may still reach, by a borrowed segment or a raw address. */
    final AtomicLong lent = new AtomicLong();

    private final long page;

    // The depth in use, in units and as a segment. Both only grow, so a thread that sees an old value is still safe.
    private int usedUnits;
    MemorySegment used = MemorySegment.NULL;

    /** Has no addresses if the system refuses them. The alignment is a power of two, and a unit or more. */
    @SuppressWarnings("restricted")
    Reservation(long wanted, long alignment, long page, boolean mayGuard) {
        this.page = page;
        long size = wanted & -alignment;
        long address = reserve(size, alignment);
        while (address == Linux.MAP_FAILED && size > 0) {
            size = size / 2 & -alignment;
            address = reserve(size, alignment);
        }
        if (size == 0) {
            all = MemorySegment.NULL;
            guarded = false;
            return;
        }
        boolean capped = size < (wanted & -alignment);
        if (capped && size > alignment) {
            // The process is under a cap, and the JVM needs its share.
            long kept = size / 2 & -alignment;
            Linux.munmap(address + kept + page, size - kept);
            size = kept;
        }
        long start = address - page;
        long bytes = size + 2 * page;
        guarded = prepare(start, bytes, mayGuard && !capped);
        all = MemorySegment.ofAddress(address).reinterpret(size, Arena.ofAuto(), unmapper(start, bytes));
    }

    /** An aligned address, with a page before it and a page after its range. */
    private long reserve(long size, long alignment) {
        long bytes = page + size + alignment;
        long start = size == 0 ? Linux.MAP_FAILED : Linux.reserve(bytes);
        if (start == Linux.MAP_FAILED) {
            return start;
        }
        long address = (start + alignment) & -alignment;
        long end = address + size + page;
        Linux.munmap(start, address - page - start);
        Linux.munmap(end, start + bytes - end);
        return address;
    }

    /** Returns whether the mapping is guarded. */
    private boolean prepare(long start, long bytes, boolean mayGuard) {
        // After mlockall(MCL_FUTURE) the mapping is born locked, which is the one reason to refuse this advice.
        boolean locked = !Linux.madvise(start, page, Linux.MADV_DONTNEED);
        Linux.munlock(start, bytes);
        Linux.madvise(start, bytes, Linux.MADV_DONTDUMP);
        Linux.madvise(start, bytes, Linux.MADV_HUGEPAGE);
        boolean writable =
                mayGuard && Linux.madvise(start, page, Linux.MADV_GUARD_INSTALL) && Linux.allowAccess(start, bytes);
        if (locked) {
            Linux.lockOnFault(start, bytes);
        }
        return writable;
    }

    /** Made of the JDK's classes alone: one of ours would keep its loader, and so this reservation, reachable. */
    @SuppressWarnings("unchecked")
    private Consumer<MemorySegment> unmapper(long start, long bytes) {
        try {
            MethodHandles.Lookup lookup = MethodHandles.publicLookup();
            MethodHandle count = lookup.bind(lent, "get", methodType(long.class));
            MethodHandle isZero = lookup.bind(0L, "equals", methodType(boolean.class, Object.class));
            MethodHandle idle = MethodHandles.filterReturnValue(count.asType(methodType(Object.class)), isZero);
            MethodHandle unmap = MethodHandles.insertArguments(Linux.MUNMAP, 0, start, bytes);
            MethodHandle action = MethodHandles.guardWithTest(idle, unmap, MethodHandles.zero(int.class));
            return MethodHandleProxies.asInterfaceInstance(
                    Consumer.class, MethodHandles.dropArguments(action, 0, Object.class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a public method of the JDK is missing", e);
        }
    }

    /** Turns the depth of a range into its offset, and back. */
    long mirror(long start, long length) {
        return guarded ? all.byteSize() - start - length : start;
    }

    /** The depth in use. Without a guard, no access may start at this offset or beyond. */
    long fence() {
        return Integer.toUnsignedLong(usedUnits) * UNIT;
    }

    /** Brings everything up to a depth into use, unless the system refuses. Threads that race repeat each other's calls. */
    boolean useUpTo(long depth) {
        long used = raise(0);
        if (depth > used) {
            long address = all.address() + mirror(used, depth - used);
            long bytes = depth - used + page;
            if (!guarded && !Linux.allowAccess(address, bytes)) {
                return false;
            }
            Linux.madvise(address, bytes, Linux.MADV_DODUMP);
            raise(depth);
        }
        return true;
    }

    private synchronized long raise(long depth) {
        if (depth > fence()) {
            used = all.asSlice(0, depth);
            usedUnits = (int) (depth / UNIT);
        }
        return fence();
    }
}
