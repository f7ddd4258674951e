package io.offslice.bench.harness;

import java.io.*;
import java.net.URI;
import java.nio.file.*;

/** A directory that closing deletes. It is beside the compiled classes, since the system's own may be in memory. */
public record Scratch(Path path) implements Closeable {
    public static Scratch create() throws IOException {
        URI classes = URI.create(Scratch.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString());
        return new Scratch(Files.createTempDirectory(Path.of(classes).getParent(), "log"));
    }

    @Override
    public void close() throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(path)) {
            for (Path file : files) {
                Files.delete(file);
            }
        }
        Files.delete(path);
    }
}
