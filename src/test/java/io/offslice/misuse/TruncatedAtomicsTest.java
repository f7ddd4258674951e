package io.offslice.misuse;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.StructField;
import io.offslice.StructSlice;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.List;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Atomic operations on a mapped file that has been truncated. An interpreted compare-and-set there kills HotSpot, so each
 * operation is tried at every stage of its compilation.
 */
@Tag("long")
@EnabledOnOs(OS.LINUX)
class TruncatedAtomicsTest {
    /** Bytes. A multiple of any page size. */
    private static final int CUT = 64 << 10;

    /** Calls on sound memory. With the thresholds scaled down, this is enough to reach the last tier. */
    private static final int WARM_UP = 1000;

    /** The last flag has the loads compiled while the operations that follow them are not. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "-Xint",
                "-XX:TieredStopAtLevel=1",
                "-XX:-TieredCompilation",
                "-XX:CompileCommand=exclude,*::*AndSet*"
            })
    void everyOperationThrowsAndTheJvmLives(String compiler) {
        Scenarios.assertPass(
                TruncatedAtomicsTest.class,
                compiler,
                "-Xbatch",
                "-XX:CompileThresholdScaling=0.05",
                "-XX:-CreateCoredumpOnCrash");
    }

    @Scenarios.Scenario
    static void beyondTheCut() throws IOException {
        try (Arena mapping = Arena.ofConfined();
                SliceArena arena = SliceArena.ofConfined();
                FileChannel file =
                        FileChannel.open(Files.createTempFile("offslice", ".counters"), READ, WRITE, DELETE_ON_CLOSE)) {
            MemorySegment memory = file.map(FileChannel.MapMode.READ_WRITE, 0, 2L * CUT, mapping);
            file.truncate(CUT);
            LongSlice longs = LongSlice.wrap(arena, memory);
            IntSlice ints = IntSlice.wrap(arena, memory);
            StructSlice rows = StructSlice.wrap(arena, JAVA_LONG.withOrder(BIG_ENDIAN), memory);
            StructField.OfLong field = StructField.ofLong(rows.layout(), "");
            List<LongConsumer> operations = List.of(
                    i -> longs.set(0, longs.getAcquire(i)),
                    i -> longs.setRelease(i, 1),
                    i -> longs.compareAndSet(i, 1, 1),
                    i -> longs.getAndAdd(i, 1),
                    i -> longs.set(0, ints.getAcquire(2 * i)),
                    i -> ints.setRelease(2 * i, 1),
                    i -> ints.compareAndSet(2 * i, 1, 1),
                    i -> ints.getAndAdd(2 * i, 1),
                    i -> field.getAndAdd(rows, i, 1));
            for (LongConsumer operation : operations) {
                for (int calls = 0; calls <= WARM_UP; calls++) {
                    if (calls % (WARM_UP / 20) == 0) {
                        assertFaults(operation);
                    }
                    operation.accept(1);
                }
            }
        }
    }

    @SuppressWarnings("ThreadPriorityCheck") // It yields for the native call, at whose return a late error is thrown.
    private static void assertFaults(LongConsumer operation) {
        assertThrows(InternalError.class, () -> {
            operation.accept(CUT / Long.BYTES);
            Thread.yield();
        });
    }
}
