package io.offslice.embedding;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A local Maven repository that starts without offslice. Every other group is a link into the user's own repository,
 * so nothing is downloaded twice, and what a test installs does not replace what the user installed.
 */
final class ScratchRepository implements AutoCloseable {
    private final Path root;
    private final List<Path> links = new ArrayList<>();

    ScratchRepository(Path root) throws IOException {
        this.root = root;
        Path real = Path.of(System.getProperty("offslice.localRepository"));
        linkAllBut("io", real, root);
        linkAllBut("offslice", real.resolve("io"), root.resolve("io"));
    }

    private void linkAllBut(String excluded, Path from, Path to) throws IOException {
        Files.createDirectories(to);
        try (var entries = Files.newDirectoryStream(from, entry -> !entry.endsWith(excluded))) {
            for (Path entry : entries) {
                links.add(Files.createSymbolicLink(to.resolve(entry.getFileName()), entry));
            }
        }
    }

    String mavenOption() {
        return "-Dmaven.repo.local=" + root;
    }

    Path groupDirectory() {
        return root.resolve("io/offslice");
    }

    @Override
    public void close() throws IOException {
        for (Path link : links) {
            Files.delete(link);
        }
    }
}
