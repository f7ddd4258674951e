package io.offslice.internal.log;

import io.offslice.internal.arena.Finding;
import io.offslice.internal.arena.Gate;
import io.offslice.internal.arena.Site;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The logs and journals that are open in one arena, which closes them when it closes. */
public final class OpenFiles {
    /** Set as the arena's class is initialised, so before there is any arena to ask about. */
    private static @Nullable Function<Object, OpenFiles> finder;

    private final Gate arena;
    private final boolean checked;

    /** Each with where it was opened, if the arena is checked. */
    private final Map<Closeable, List<Site>> files = new LinkedHashMap<>();

    public OpenFiles(Gate arena, boolean checked) {
        this.arena = arena;
        this.checked = checked;
    }

    /** Lets packages other than the arena's own reach an arena's files. */
    public static void findWith(Function<Object, OpenFiles> fromArena) {
        finder = fromArena;
    }

    /** Those of a {@code SliceArena}. */
    public static OpenFiles of(Object arena) {
        return Objects.requireNonNull(finder).apply(arena);
    }

    /** Notes a file that has just been opened. If that fails, as when the arena has closed meanwhile, it is closed. */
    public void add(Closeable file) {
        try {
            List<Site> sites = checked ? List.of(new Site("opened")) : List.of();
            synchronized (this) {
                arena.checkOpen();
                files.put(file, sites);
            }
        } catch (RuntimeException | Error e) {
            LogFile.abandon(file, e);
            throw e;
        }
    }

    public synchronized void remove(Closeable file) {
        files.remove(file);
    }

    /** Checks that this thread may close a file, and returns whether that is because the arena's thread has ended. */
    public boolean checkMayClose() {
        if (arena.ownerHasDied()) {
            return true;
        }
        arena.checkThread();
        return false;
    }

    /** What checked mode has to say of the files that are open. */
    public synchronized List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        files.forEach((file, sites) -> findings.add(new Finding("leaked " + file, sites)));
        return findings;
    }

    /** Closes every file, the newest first, and returns the first failure, with any others suppressed. */
    public @Nullable IOException closeAll() {
        IOException failure = null;
        List<Closeable> open = snapshot();
        // No iterator: an arena with no files must close on a full Java heap.
        for (int i = open.size() - 1; i >= 0; i--) {
            try {
                open.get(i).close();
            } catch (IOException e) {
                if (failure == null) {
                    failure = e;
                } else {
                    failure.addSuppressed(e);
                }
            }
        }
        return failure;
    }

    private synchronized List<Closeable> snapshot() {
        return files.isEmpty() ? List.of() : List.copyOf(files.keySet());
    }
}
