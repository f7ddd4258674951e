package io.offslice.misuse;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteChannels;
import io.offslice.ByteSlice;
import io.offslice.Bytes;
import io.offslice.LongSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.Strconv;
import io.offslice.StructSlice;
import io.offslice.Varints;
import io.offslice.agrona.AgronaBridge;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import org.agrona.MutableDirectBuffer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A wrapped, mapped file is cut short, as log rotation does. HotSpot turns the fault into an {@link InternalError} in
 * most code, but dies of it in some intrinsics, and uses those only once their callers are compiled. So each operation
 * runs on sound memory until it is hot, and then on a range that crosses the cut.
 */
@Tag("long")
@EnabledOnOs(OS.LINUX)
class TruncatedFileTest {
    /** Bytes. A multiple of any page size. */
    private static final int CUT = 64 << 10;

    /** Bytes. Half of a range is before the cut, which is enough for any intrinsic to start. */
    private static final int RANGE = 1024;

    private static final int WARM_UP = 60;

    @ParameterizedTest
    @ValueSource(strings = {"-XX:TieredStopAtLevel=1", "-XX:-TieredCompilation"})
    void everyOperationThrowsAndTheJvmLives(String compiler) {
        Scenarios.assertPass(
                TruncatedFileTest.class,
                compiler,
                "-Xbatch",
                "-XX:CompileThresholdScaling=0.02",
                "-XX:-CreateCoredumpOnCrash",
                "--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED");
    }

    private static final class Log implements AutoCloseable {
        final SliceArena arena = SliceArena.ofConfined();
        private final Arena mapping = Arena.ofConfined();
        private final MemorySegment memory;
        private final ByteSlice whole;

        Log() throws IOException {
            try (FileChannel file = scratchFile()) {
                memory = file.map(FileChannel.MapMode.READ_WRITE, 0, 2L * CUT, mapping);
                file.truncate(CUT);
            }
            whole = ByteSlice.wrap(arena, memory);
        }

        /** Points a header at zeroes that end at the cut, or go on past it. */
        <S extends Slice> S range(S header, boolean crossing) {
            memory.asSlice(CUT - RANGE, RANGE).fill((byte) 0);
            long from = (long) CUT - (crossing ? RANGE / 2 : RANGE);
            header.view(whole, from, from + RANGE);
            return header;
        }

        @Override
        public void close() {
            arena.close();
            mapping.close();
        }
    }

    @Scenarios.Scenario
    static void methodsOfSlices() throws IOException {
        try (Log log = new Log()) {
            for (Slice header : List.of(
                    ByteSlice.nil(log.arena),
                    LongSlice.nil(log.arena),
                    StructSlice.nil(log.arena, MemoryLayout.structLayout(JAVA_LONG, JAVA_LONG)))) {
                Set<String> faulted = sweep(log, header, Call.allOf(header.getClass()), slice -> slice);
                assertContains(faulted, "appendAll", "copy", "copyFrom", "delete", "reverse", "zero");
                if (!(header instanceof StructSlice)) {
                    assertContains(faulted, "contentEquals", "fill", "get", "max", "set", "sort", "sum", "toArray");
                }
                if (header instanceof ByteSlice) {
                    assertContains(faulted, "checksum", "getLong", "getUtf8", "indexOf", "readFully", "writeTo");
                }
            }
        }
    }

    @Scenarios.Scenario
    static void functionsOfBytesAndAgronasBuffer() throws IOException {
        try (Log log = new Log()) {
            List<Call> functions = Stream.of(Bytes.class, Strconv.class, Varints.class)
                    .flatMap(type -> Arrays.stream(type.getMethods()))
                    .filter(method -> Modifier.isStatic(method.getModifiers()))
                    .map(Call::new)
                    .toList();
            ByteSlice header = ByteSlice.nil(log.arena);
            assertContains(sweep(log, header, functions, slice -> slice), "count", "hash", "validUtf8", "sizeAt");
            assertContains(
                    sweep(log, header, Call.allOf(MutableDirectBuffer.class), AgronaBridge::buffer),
                    "getBytes",
                    "getLong",
                    "setMemory");
        }
    }

    /** Returns the names of the calls that met the fault. */
    private static <S extends Slice> Set<String> sweep(Log log, S header, List<Call> calls, Function<S, ?> target) {
        Set<String> faulted = new TreeSet<>();
        SplittableRandom random = new SplittableRandom(1);
        Slice other = header.alias();
        int bound = (int) (RANGE / header.elementSize());
        for (Call call : calls) {
            for (int round = 0; round < 2 * WARM_UP; round++) {
                Object receiver = target.apply(log.range(header, round >= WARM_UP));
                log.range(other, round >= WARM_UP);
                if (faults(() -> call.invoke(receiver, other, random, bound))) {
                    faulted.add(call.name());
                }
            }
        }
        return faulted;
    }

    @SuppressWarnings("ThreadPriorityCheck") // It yields for the native call, not for the scheduler.
    private static boolean faults(Runnable work) {
        try {
            try {
                work.run();
            } finally {
                // The error may be thrown late, but no later than a native method's return.
                Thread.yield();
            }
            return false;
        } catch (RuntimeException badArgument) {
            return false;
        } catch (InternalError fault) {
            return true;
        } catch (AssertionError wrapper) {
            if (wrapper.getCause() instanceof InternalError) {
                return true;
            }
            throw wrapper;
        }
    }

    /** HotSpot skips a load that faults, and C2 goes on trusting that the rubbish in the register is a byte. */
    @Scenarios.Scenario
    static void aByteThatWasNeverReadIsStillAByte() throws IOException {
        try (Log log = new Log()) {
            ByteSlice s = ByteSlice.nil(log.arena);
            Byte[] boxes = new Byte[RANGE];
            Runnable boxAll = () -> {
                int i = 0;
                for (Byte box : s.asList()) {
                    boxes[i++] = box;
                }
            };
            whenHot(log, s, _ -> boxAll.run());
            assertTrue(faults(boxAll));
            System.gc();
        }
    }

    @Scenarios.Scenario
    static void checksumsThrowBeforeTheyAddAnything() throws IOException {
        try (Log log = new Log()) {
            ByteSlice s = ByteSlice.nil(log.arena);
            for (Checksum checksum : List.of(new CRC32(), new CRC32C(), new Adler32())) {
                whenHot(log, s, slice -> slice.checksum(checksum));
                long before = checksum.getValue();
                assertThrows(InternalError.class, () -> s.checksum(checksum));
                assertEquals(before, checksum.getValue());
            }
        }
    }

    /** What a cut copy leaves in a staging buffer is the data of whoever used it last. */
    @Scenarios.Scenario
    static void aStagedWriteThrowsBeforeItSendsAnything() throws IOException {
        try (Log log = new Log();
                FileChannel out = scratchFile()) {
            ByteSlice s = ByteSlice.nil(log.arena);
            ByteSlice[] parts = {s};
            whenHot(log, s, _ -> ByteChannels.write(out.position(0), parts, 0));
            out.truncate(0);
            assertThrows(InternalError.class, () -> ByteChannels.write(out, parts, 0));
            assertEquals(0, out.size());
        }
    }

    @Scenarios.Scenario
    static void systemCallsFail() throws IOException {
        try (Log log = new Log();
                FileChannel file = scratchFile()) {
            ByteSlice s = log.range(ByteSlice.nil(log.arena), true);
            assertThrows(IOException.class, () -> s.writeTo(file));
            file.write(ByteBuffer.allocate(RANGE), 0);
            assertThrows(IOException.class, () -> s.readFully(file.position(0)));
            assertThrows(IOException.class, () -> s.reslice(0, RANGE / 2).readFrom(file.position(0)));
        }
    }

    private interface Operation {
        void run(ByteSlice slice) throws IOException;
    }

    /** Has an operation compiled, and then leaves the header across the cut. */
    private static void whenHot(Log log, ByteSlice header, Operation operation) throws IOException {
        log.range(header, false);
        for (int i = 0; i < 20 * WARM_UP; i++) {
            operation.run(header);
        }
        log.range(header, true);
    }

    private static void assertContains(Set<String> faulted, String... names) {
        assertTrue(faulted.containsAll(List.of(names)), faulted::toString);
    }

    private static FileChannel scratchFile() throws IOException {
        return FileChannel.open(Files.createTempFile("offslice", ".log"), READ, WRITE, DELETE_ON_CLOSE);
    }
}
