package io.offslice.internal.log;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which paths lead to which file. The JDK tells little about a file that is open, but Linux has a link to it in
 * {@code /proc}, which leads there even after a rename or a deletion.
 */
final class FileNames {
    private FileNames() {}

    /**
     * What identifies a file while it is open, whatever its path. Throws {@link NoSuchFileException} if there is no file,
     * and refuses a pipe, whose opening could block.
     */
    static Object keyOf(Path path) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw new FileSystemException(path.toString(), null, "not a log: it is not a regular file");
        }
        Object key = attributes.fileKey();
        // Windows gives no key, and lets nobody rename a file that is open.
        return key != null ? key : path.toRealPath();
    }

    static boolean leadsTo(Path path, Object key) {
        try {
            return keyOf(path).equals(key);
        } catch (IOException leadsNowhere) {
            return false;
        }
    }

    /** Whether {@code java.io}, which takes names as text, finds this file. Outside the locale's letters it does not. */
    static boolean survivesAsText(Path path) {
        try {
            return path.toFile().toPath().equals(path);
        } catch (InvalidPathException unmappable) {
            return false;
        }
    }

    /** The link of one of this process's descriptors of a file, or null if the system has none to show. */
    static @Nullable Path ownLinkTo(Object key) throws IOException {
        try {
            List<Path> links = linksTo(key, "self");
            return links.isEmpty() ? null : links.getFirst();
        } catch (NoSuchFileException noProc) {
            return null;
        }
    }

    static boolean isOwnLink(Path path) {
        return path.startsWith("/proc/self/fd") && Files.isSymbolicLink(path);
    }

    /** The links of a process's descriptors of a file. It takes time in proportion to all of its descriptors. */
    static List<Path> linksTo(Object key, String process) throws IOException {
        List<Path> found = new ArrayList<>();
        try (DirectoryStream<Path> links = Files.newDirectoryStream(Path.of("/proc", process, "fd"))) {
            for (Path link : links) {
                if (leadsTo(link, key)) {
                    found.add(link);
                }
            }
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        return found;
    }
}
