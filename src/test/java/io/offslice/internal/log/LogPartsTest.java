package io.offslice.internal.log;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.memory.Chunk;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.ValueLayout;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The parts of a log, each at the boundaries that a whole log seldom meets. */
class LogPartsTest {
    private static final int PAGE = FileHeader.SIZE;

    private final FileHeader header = new FileHeader(ValueLayout.JAVA_LONG);
    private Path path;
    private LogFile file;

    @BeforeEach
    void openFile(@TempDir Path directory) throws IOException {
        path = directory.resolve("a.log");
        file = new LogFile(path, true);
    }

    @AfterEach
    void closeFile() throws IOException {
        file.close();
    }

    @Test
    void aReadStopsAtTheCountOrAtTheEndOfTheFile() throws IOException {
        file.write(2, new byte[] {1, 2, 3, 4}, 3);
        byte[] found = new byte[4];
        assertEquals(2, file.read(1, found, 2));
        assertArrayEquals(new byte[] {0, 1, 0, 0}, found);
        assertEquals(3, file.read(2, found, 4));
        assertArrayEquals(new byte[] {1, 2, 3, 0}, found);
        assertEquals(5, file.checkSize(5));
        assertThrows(FileSystemException.class, () -> file.checkSize(6));
    }

    @Test
    void anElementMayBeAlignedToTheHeadersLengthAndNoMore() {
        MemoryLayout page = MemoryLayout.sequenceLayout(2 * PAGE, ValueLayout.JAVA_BYTE);
        assertEquals(2 * PAGE, new FileHeader(page.withByteAlignment(PAGE)).elementSize);
        assertThrows(IllegalArgumentException.class, () -> new FileHeader(page.withByteAlignment(2 * PAGE)));
    }

    @Test
    void aDescriptionMayFillTheHeaderAndNoMore() {
        int longest = PAGE - State.END - Description.of(named("")).length();
        assertEquals(8, new FileHeader(named("x".repeat(longest))).elementSize);
        assertThrows(IllegalArgumentException.class, () -> new FileHeader(named("x".repeat(longest + 1))));
    }

    @Test
    void onlyPrintableAsciiStandsForItselfInAName() {
        String description = Description.of(named("\037 ~\177"));
        assertTrue(description.contains("['\\U0000001f ~\\U0000007f']"), description);
    }

    private static MemoryLayout named(String name) {
        return MemoryLayout.structLayout(ValueLayout.JAVA_LONG.withName(name));
    }

    @Test
    void aFileGrowsToPowersOfTwo() {
        assertEquals(PAGE, Mappings.fileSizeFor(PAGE - 1));
        assertEquals(PAGE, Mappings.fileSizeFor(PAGE));
        assertEquals(2 * PAGE, Mappings.fileSizeFor(PAGE + 1));
    }

    @Test
    void aMappingIsKeptOnlyIfTheNextIsTwiceAsLong() throws IOException {
        Mappings mappings = new Mappings(file);
        Mapping first = mappings.extendedTo(PAGE);
        assertSame(first, mappings.covering(PAGE));
        assertSame(first, mappings.extendedTo(PAGE));
        Mapping second = mappings.extendedTo(PAGE + 1);
        file.truncate(3 * PAGE);
        Mapping third = mappings.covering(2 * PAGE + 1);
        assertEquals(3 * PAGE, third.chunk.size);
        assertEquals(List.of(true, false, true), List.of(isMapped(first), isMapped(second), isMapped(third)));
        assertThrows(FileSystemException.class, () -> mappings.covering(3 * PAGE + 1));
        mappings.release();
        assertEquals(List.of(false, false), List.of(isMapped(first), isMapped(third)));
    }

    @Test
    void aMappingShowsWholeElementsAndLastsUntilTheyAreClosed() throws IOException {
        Mapping mapping = new Mapping(file, PAGE + 100);
        Chunk elements = mapping.elements(24);
        assertEquals(96, elements.size);
        mapping.force(PAGE, PAGE + 100);
        assertThrows(IndexOutOfBoundsException.class, () -> mapping.force(PAGE, PAGE + 101));
        mapping.release();
        assertTrue(isMapped(mapping));
        elements.close();
        assertFalse(isMapped(mapping));
        assertThrows(IllegalStateException.class, () -> mapping.force(0, PAGE));
    }

    private static boolean isMapped(Mapping mapping) {
        return mapping.chunk.segment().scope().isAlive();
    }

    @Test
    void aNewGenerationForgetsJustTheCommitsBeyondItsLength() throws IOException {
        header.create(file);
        Mapping mapping = new Mapping(file, PAGE);
        try {
            State state = new State(mapping);
            state.commit(0, 4, 40);
            state.commit(4, 6, 60);
            state.commit(6, 7, 70);
            assertEquals(List.of(new Commit(6, 60), new Commit(7, 70)), state.commitsAfter(4));
            assertEquals(1, state.beginGeneration(6));
            assertEquals(1, state.generation());
            assertEquals(6, state.published());
            assertEquals(List.of(new Commit(4, 40), new Commit(6, 60)), state.commitsAfter(0));
        } finally {
            mapping.release();
        }
    }

    @Test
    void aRecoveryIsOvertakenByAnAppendOrByANewWriter() throws IOException {
        header.create(file);
        Mapping mapping = new Mapping(file, PAGE);
        try {
            State state = new State(mapping);
            Recovery recovery = Recovery.of(file, state, 8);
            assertFalse(recovery.isOvertaken(state));
            state.commit(0, 1, 0);
            assertTrue(recovery.isOvertaken(state));
            state.beginGeneration(0);
            assertTrue(recovery.isOvertaken(state));

            long longest = (Mappings.MAX_FILE_SIZE - PAGE) / 8;
            state.setForced(new Commit(longest, 0));
            assertRecoveryFails("cut short", state);
            state.setForced(new Commit(longest + 1, 0));
            assertRecoveryFails("damaged", state);
        } finally {
            mapping.release();
        }
    }

    private void assertRecoveryFails(String cause, State state) {
        String reason = assertThrows(FileSystemException.class, () -> Recovery.of(file, state, 8))
                .getReason();
        assertTrue(reason.contains(cause), reason);
    }

    @Test
    void aDescriptorThatMustStayOpenForTheWritersLockClosesWithTheWriter() throws IOException {
        file.close();
        Descriptor reader = Descriptor.open(path, false);
        file = new LogFile(path, true);
        assertTrue(file.tryLockAsWriter());
        reader.release(List.of());
        assertTrue(reader.getFD().valid());
        Descriptor next = Descriptor.open(path, false);
        Descriptor rival = Descriptor.open(path, true);
        assertSame(reader, next);
        assertNotSame(reader, rival);
        assertFalse(rival.tryLockAsWriter(new ArrayList<>()));
        rival.release(List.of());
        next.release(List.of());
        file.close();
        assertFalse(reader.getFD().valid());
        assertFalse(rival.getFD().valid());
    }

    @Test
    void aReaderThatSharesTheWritersDescriptorNeverExtendsTheFile() throws IOException {
        header.create(file);
        try (LogFile reader = new LogFile(path, false);
                Arena lifetime = Arena.ofConfined()) {
            assertThrows(IOException.class, () -> reader.map(2 * PAGE, lifetime));
        }
        assertEquals(PAGE, file.size());
    }

    @Test
    void aClosedLogShowsNoElements() throws IOException {
        header.create(file);
        LogReader reader = LogReader.open(path, ValueLayout.JAVA_LONG);
        reader.close();
        assertThrows(IllegalStateException.class, () -> reader.elements(0));
    }

    @Test
    void aSyncThatFailsIsReported() throws IOException {
        LogFile closed = new LogFile(path, true);
        closed.close();
        assertThrows(IOException.class, closed::sync);
    }

    @ParameterizedTest
    @ValueSource(strings = {"kept", "renamed", "deleted"})
    @EnabledOnOs(OS.LINUX)
    void afterAnInterruptClosesItsChannelALogMapsTheSameFileOrNone(String fate) throws IOException {
        header.create(file);
        assertTrue(file.tryLockAsWriter());
        Descriptor shared = Descriptor.open(path, false);
        shared.release(List.of());
        try (LogFile reader = new LogFile(path, false);
                Arena lifetime = Arena.ofConfined()) {
            Thread.currentThread().interrupt();
            assertThrows(IOException.class, () -> shared.getChannel().size());
            if (!fate.equals("kept")) {
                Path moved = Files.move(path, path.resolveSibling("moved"));
                Files.createFile(path);
                if (fate.equals("deleted")) {
                    Files.delete(moved);
                }
            }
            if (fate.equals("deleted")) {
                assertThrows(FileSystemException.class, () -> file.map(PAGE, lifetime));
            } else {
                assertEquals('S', file.map(PAGE, lifetime).get(ValueLayout.JAVA_BYTE, 1));
            }
            assertEquals('S', reader.map(PAGE, lifetime).get(ValueLayout.JAVA_BYTE, 1));
            assertTrue(Thread.interrupted());
        }
        file.close();
        assertFalse(shared.getFD().valid());
    }
}
