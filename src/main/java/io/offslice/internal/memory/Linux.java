package io.offslice.internal.memory;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.invoke.MethodHandle;

/** Every call that the library makes to the operating system. Addresses travel as longs. */
final class Linux {
    static final long MAP_FAILED = -1;

    static final int MADV_DONTNEED = 4;
    static final int MADV_HUGEPAGE = 14;

    private static final int PROT_READ_WRITE = 0x3;
    private static final int MAP_PRIVATE_ANONYMOUS = 0x22;
    private static final int MAP_NORESERVE = 0x4000;

    private static final MethodHandle MMAP = function(
            "mmap", FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_INT, JAVA_INT, JAVA_INT, JAVA_LONG));
    private static final MethodHandle MUNMAP = function("munmap", FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_LONG));
    private static final MethodHandle MADVISE =
            function("madvise", FunctionDescriptor.of(JAVA_INT, JAVA_LONG, JAVA_LONG, JAVA_INT));

    /** Bytes in the system's page. */
    static final long PAGE = pageSize();

    private Linux() {}

    private static long pageSize() {
        try {
            return (int)
                    function("getpagesize", FunctionDescriptor.of(JAVA_INT)).invokeExact();
        } catch (Throwable e) {
            throw new LinkageError("getpagesize", e);
        }
    }

    /** Maps zeroes. If {@code accounted}, the kernel refuses what it would refuse {@code malloc}. */
    static long mmap(long bytes, boolean accounted) {
        int flags = MAP_PRIVATE_ANONYMOUS | (accounted ? 0 : MAP_NORESERVE);
        try {
            return (long) MMAP.invokeExact(0L, bytes, PROT_READ_WRITE, flags, -1, 0L);
        } catch (Throwable e) {
            throw new LinkageError("mmap", e);
        }
    }

    static void munmap(long address, long bytes) {
        try {
            MUNMAP.invokeExact(address, bytes);
        } catch (Throwable e) {
            throw new LinkageError("munmap", e);
        }
    }

    /** Returns whether the kernel took the advice. */
    static boolean madvise(long address, long bytes, int advice) {
        try {
            return (int) MADVISE.invokeExact(address, bytes, advice) == 0;
        } catch (Throwable e) {
            throw new LinkageError("madvise", e);
        }
    }

    @SuppressWarnings("restricted")
    private static MethodHandle function(String name, FunctionDescriptor descriptor) {
        Linker linker = Linker.nativeLinker();
        return linker.downcallHandle(linker.defaultLookup().find(name).orElseThrow(), descriptor);
    }
}
