package io.offslice.internal.memory;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;

/** Every call that the library makes to the operating system. Addresses travel as longs, and true means success. */
final class Linux {
    static final long MAP_FAILED = -1;

    static final int MADV_DONTNEED = 4;
    static final int MADV_HUGEPAGE = 14;
    static final int MADV_NOHUGEPAGE = 15;
    static final int MADV_DONTDUMP = 16;
    static final int MADV_DODUMP = 17;

    /** Since Linux 5.18. */
    static final int MADV_DONTNEED_LOCKED = 24;

    /** Since Linux 6.13. Makes pages fault for good, without splitting their mapping. */
    static final int MADV_GUARD_INSTALL = 102;

    private static final int PROT_NONE = 0;
    private static final int PROT_READ_WRITE = 0x3;
    private static final int MAP_PRIVATE_ANONYMOUS_NORESERVE = 0x4022;
    private static final int MLOCK_ONFAULT = 1;

    // The size of struct sysinfo, and the offsets of its fields.
    private static final int SYSINFO_SIZE = 112;
    private static final int TOTALRAM = 32;
    private static final int TOTALSWAP = 64;
    private static final int MEM_UNIT = 104;

    /** {@code (long address, long bytes)int}. */
    static final MethodHandle MUNMAP = function("munmap", JAVA_INT, JAVA_LONG, JAVA_LONG);

    private static final MethodHandle MMAP =
            function("mmap", JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_INT, JAVA_INT, JAVA_INT, JAVA_LONG);
    private static final MethodHandle MPROTECT = function("mprotect", JAVA_INT, JAVA_LONG, JAVA_LONG, JAVA_INT);
    private static final MethodHandle MADVISE = function("madvise", JAVA_INT, JAVA_LONG, JAVA_LONG, JAVA_INT);
    private static final MethodHandle MLOCK2 = function("mlock2", JAVA_INT, JAVA_LONG, JAVA_LONG, JAVA_INT);
    private static final MethodHandle MUNLOCK = function("munlock", JAVA_INT, JAVA_LONG, JAVA_LONG);
    private static final MethodHandle SYSINFO = function("sysinfo", JAVA_INT, JAVA_LONG);
    private static final MethodHandle GETPAGESIZE = function("getpagesize", JAVA_INT);

    /** Calls. The JDK rewrites a method handle after 127 of them, which takes Java heap. Twice that leaves a margin. */
    private static final int WARM_UP = 256;

    private Linux() {}

    /** Advises on no bytes until {@link #madvise} has settled, so that it can free memory while the Java heap is full. */
    static void warmUp() {
        for (int i = 0; i < WARM_UP; i++) {
            madvise(0, 0, MADV_DONTNEED);
        }
    }

    /** Maps addresses that allow no access. The kernel neither commits nor counts memory for them. */
    static long reserve(long bytes) {
        try {
            return (long) MMAP.invokeExact(0L, bytes, PROT_NONE, MAP_PRIVATE_ANONYMOUS_NORESERVE, -1, 0L);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    static boolean allowAccess(long address, long bytes) {
        return call(MPROTECT, address, bytes, PROT_READ_WRITE);
    }

    static boolean madvise(long address, long bytes, int advice) {
        return call(MADVISE, address, bytes, advice);
    }

    /** Has each page locked when it is first touched. */
    static boolean lockOnFault(long address, long bytes) {
        return call(MLOCK2, address, bytes, MLOCK_ONFAULT);
    }

    static boolean munlock(long address, long bytes) {
        return call(MUNLOCK, address, bytes);
    }

    static boolean munmap(long address, long bytes) {
        return call(MUNMAP, address, bytes);
    }

    /** Bytes in a page. */
    static long pageSize() {
        try {
            return (int) GETPAGESIZE.invokeExact();
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** Bytes in a transparent huge page, or 0 if the kernel tells of none. */
    static long hugePageSize() {
        try {
            return Long.parseLong(Files.readString(Path.of("/sys/kernel/mm/transparent_hugepage/hpage_pmd_size"))
                    .strip());
        } catch (IOException | NumberFormatException none) {
            return 0;
        }
    }

    /** Bytes of memory and swap in the machine, or 0 if the kernel does not tell. */
    static long machineMemory() {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment info = arena.allocate(SYSINFO_SIZE, Long.BYTES);
            return (int) SYSINFO.invokeExact(info.address()) == 0
                    ? (info.get(JAVA_LONG, TOTALRAM) + info.get(JAVA_LONG, TOTALSWAP)) * info.get(JAVA_INT, MEM_UNIT)
                    : 0;
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    private static boolean call(MethodHandle function, long address, long bytes) {
        try {
            return (int) function.invokeExact(address, bytes) == 0;
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    private static boolean call(MethodHandle function, long address, long bytes, int option) {
        try {
            return (int) function.invokeExact(address, bytes, option) == 0;
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** A full stack or heap stays the error that it is. */
    private static Error unchecked(Throwable e) {
        return e instanceof Error error ? error : new LinkageError("a call to the C library failed", e);
    }

    /** A function that the C library lacks, as old ones do {@code mlock2}, fails as if the kernel lacked it. */
    @SuppressWarnings("restricted")
    private static MethodHandle function(String name, MemoryLayout result, MemoryLayout... parameters) {
        Linker linker = Linker.nativeLinker();
        FunctionDescriptor descriptor = FunctionDescriptor.of(result, parameters);
        MemorySegment symbol = linker.defaultLookup().find(name).orElse(null);
        return symbol != null
                ? linker.downcallHandle(symbol, descriptor)
                : MethodHandles.dropArguments(
                                MethodHandles.constant(int.class, -1),
                                0,
                                descriptor.toMethodType().parameterList())
                        .asType(descriptor.toMethodType());
    }
}
