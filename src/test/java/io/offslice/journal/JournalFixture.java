package io.offslice.journal;

import io.offslice.SliceArena;
import io.offslice.testing.Arenas;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a directory, and a checked arena, which fails the test if a header is left unreleased. */
abstract class JournalFixture {
    @TempDir
    Path directory;

    final SliceArena arena = Arenas.CHECKED.open();

    @AfterEach
    void closeTheArena() {
        arena.close();
    }

    final JournalReader reader() throws IOException {
        return Journal.openReader(directory, arena);
    }
}
