package io.offslice.journal;

import static io.offslice.journal.Journals.append;
import static io.offslice.journal.Journals.assertFails;
import static io.offslice.journal.Journals.contents;
import static io.offslice.journal.Journals.readAll;
import static io.offslice.journal.Journals.segment;
import static io.offslice.journal.Journals.segments;
import static io.offslice.journal.Journals.small;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

class BackgroundTest extends JournalFixture {
    private final Queue<Runnable> queued = new ArrayDeque<>();

    private void runQueued() {
        while (!queued.isEmpty()) {
            queued.remove().run();
        }
    }

    @Test
    void aRollLeavesMakingAndDeletingToTheExecutor() throws IOException {
        try (Journal journal =
                small(directory).retainBytes(0).background(queued::add).open(arena)) {
            runQueued();
            List<Path> before = segments(directory);
            assertEquals(2, before.size());
            append(journal, arena, 70);
            assertEquals(before, segments(directory));
            runQueued();
            assertEquals(List.of(segment(directory, 1), segment(directory, 2)), segments(directory));
        }
        assertEquals(List.of(segment(directory, 1)), segments(directory));
    }

    @Test
    void appendsDoTheWorkOfAnExecutorThatIsSlowAndItsLateTasksDoNothing() throws IOException {
        try (Journal journal =
                small(directory).retainBytes(0).background(queued::add).open(arena)) {
            append(journal, arena, 1500);
            assertEquals(2, queued.size());
            assertTrue(segments(directory).size() <= 9);
        }
        var closed = contents(directory);
        runQueued();
        assertEquals(closed, contents(directory));
        assertEquals(1500, readAll(directory, arena));
    }

    @Test
    void appendsDoTheWorkOfAnExecutorThatHasShutDown() throws IOException {
        ExecutorService executor = Executors.newSingleThreadExecutor();
        try (Journal journal =
                small(directory).retainBytes(0).background(executor).open(arena)) {
            append(journal, arena, 100);
            executor.close();
            append(journal, arena, 200);
            assertEquals(1, segments(directory).size());
        }
        assertEquals(300, readAll(directory, arena));
    }

    @Test
    void whatAnExecutorThrowsReachesTheNextAppendOnce() throws IOException {
        RuntimeException broken = new IllegalStateException("broken");
        Executor executor = task -> {
            throw broken;
        };
        try (Journal journal = small(directory).background(executor).open(arena)) {
            assertSame(
                    broken,
                    assertFails(IOException.class, "background", () -> append(journal, arena, 1))
                            .getCause());
            append(journal, arena, 10);
        }
        assertEquals(10, readAll(directory, arena));
    }

    @Test
    void aFailureInTheBackgroundReachesTheNextForceAndNothingIsLost() throws IOException {
        try (Journal journal = small(directory).background(queued::add).open(arena)) {
            append(journal, arena, 10);
            Path obstacle = Files.createDirectories(segment(directory, 1).resolve("obstacle"));
            runQueued();
            assertFails(IOException.class, segment(directory, 1).toString(), journal::force);
            journal.force();
            assertThrows(IOException.class, () -> append(journal, arena, 100));
            Files.delete(obstacle);
            append(journal, arena, 100);
            assertEquals(journal.nextSequence(), readAll(directory, arena));
        }
    }

    @Test
    void aFileMadeAheadAndDeletedByHandIsMadeAgain() throws IOException {
        try (Journal journal = small(directory).background(Runnable::run).open(arena)) {
            Files.delete(segment(directory, 1));
            append(journal, arena, 100);
        }
        assertEquals(100, readAll(directory, arena));
    }
}
