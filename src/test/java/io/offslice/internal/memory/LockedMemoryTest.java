package io.offslice.internal.memory;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.offslice.LongSlice;
import io.offslice.SliceArena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Native mode under {@code mlockall}. Skipped unless this user may lock any amount. */
@EnabledOnOs(OS.LINUX)
@Tag("long")
class LockedMemoryTest {
    private static final int MCL_CURRENT_AND_FUTURE = 3;
    private static final int MCL_ONFAULT = 4;
    private static final long BYTES = 128 << 20;
    private static final String MAY_NOT_LOCK = "may not lock";

    @ParameterizedTest
    @CsvSource({"UNLIMITED, lockFirst", "UNLIMITED, lockLater", "FENCED, lockFirst", "FENCED, lockLater"})
    void onlyWhatIsUsedIsCommitted(NativeJvm jvm, String order) throws Exception {
        assumeFalse(jvm.run(LockedMemoryTest.class, order).contains(MAY_NOT_LOCK));
    }

    static void lockFirst() throws Throwable {
        if (mayLock()) {
            assertEquals(0, mlockall(MCL_CURRENT_AND_FUTURE));
            useAndFree();
        }
    }

    static void lockLater() throws Throwable {
        try (SliceArena arena = SliceArena.ofConfined();
                LongSlice early = LongSlice.of(arena, 1, 2, 3)) {
            if (mayLock()) {
                assertEquals(0, mlockall(MCL_CURRENT_AND_FUTURE));
                assertTrue(Proc.flagsAt(early.asSegment().address()).contains("lo"));
                useAndFree();
                assertEquals("[1 2 3]", early.toString());
            }
        }
    }

    /** The second round gets the addresses of the first. */
    private static void useAndFree() {
        for (int round = 0; round < 2; round++) {
            long full;
            try (SliceArena arena = SliceArena.builder().limit(2 * BYTES).build();
                    LongSlice slice = LongSlice.make(arena, BYTES / Long.BYTES)) {
                assertEquals(0, slice.max());
                slice.fill(7);
                assertTrue(Proc.flagsAt(slice.asSegment().address()).contains("lo"));
                full = Proc.resident();
            }
            if (kernelDropsLockedPages()) {
                assertTrue(full - Proc.resident() > BYTES / 2, "the pages stay resident");
            }
        }
        RegionTest.touchEverywhere();
    }

    private static boolean kernelDropsLockedPages() {
        return Linux.madvise(0, 0, Linux.MADV_DONTNEED_LOCKED);
    }

    /** Locking on fault commits nothing, and is refused if the addresses are over the limit. */
    private static boolean mayLock() throws Throwable {
        long bytes = 16L << 40;
        long address = Linux.reserve(bytes);
        boolean may = address != Linux.MAP_FAILED && mlockall(MCL_CURRENT_AND_FUTURE | MCL_ONFAULT) == 0;
        Linux.munmap(address, bytes);
        if (!may) {
            System.out.println(MAY_NOT_LOCK);
        }
        return may;
    }

    @SuppressWarnings("restricted")
    private static int mlockall(int flags) throws Throwable {
        Linker linker = Linker.nativeLinker();
        return (int) linker.downcallHandle(
                        linker.defaultLookup().find("mlockall").orElseThrow(),
                        FunctionDescriptor.of(JAVA_INT, JAVA_INT))
                .invokeExact(flags);
    }
}
