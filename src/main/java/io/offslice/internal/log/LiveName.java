package io.offslice.internal.log;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

/** Follows an open file through renames, and notices its deletion. Any thread may ask. */
final class LiveName {
    private final Path given;
    private final Object key;

    /** The last path that was seen to lead to the file. */
    private volatile Path name;

    /** The same for {@code java.io}, which can look at a file without making garbage. */
    private volatile File quickName;

    LiveName(Path given, Object key) {
        this.given = given;
        this.key = key;
        name = given.toAbsolutePath();
        quickName = name.toFile();
    }

    /** Whether the last known name leads to some file of this many bytes. */
    boolean leadsToFileOf(long size) {
        return quickName.length() == size;
    }

    /** Returns a path that leads to the file now, if the system shows one, and throws if the file has been deleted. */
    Path current() throws IOException {
        Path found = name;
        while (!isNameOrLiveLink(found)) {
            found = FileNames.ownLinkTo(key);
            if (found == null) {
                return name;
            }
        }
        return name;
    }

    /** Notes a path if it leads to the file. A link in /proc may be another's, and be closed or reused at any moment. */
    private boolean isNameOrLiveLink(Path candidate) throws IOException {
        if (!FileNames.leadsTo(candidate, key)) {
            return false;
        }
        if (!FileNames.isOwnLink(candidate)) {
            return true;
        }
        try {
            Map<String, Object> seen = Files.readAttributes(candidate, "unix:fileKey,nlink");
            if (!key.equals(seen.get("fileKey"))) {
                return false;
            }
            if (Objects.equals(seen.get("nlink"), 0)) {
                throw new FileSystemException(
                        given.toString(),
                        null,
                        "the file has been deleted or replaced, so what is written to it will be lost");
            }
            // A link does not show the name of a file that lives on under another hard link.
            Path shown = Files.readSymbolicLink(candidate);
            Path best = FileNames.leadsTo(shown, key) ? shown : candidate;
            name = best;
            quickName = best.toFile();
            return true;
        } catch (NoSuchFileException closedMeanwhile) {
            return false;
        }
    }
}
