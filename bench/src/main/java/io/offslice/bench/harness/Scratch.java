package io.offslice.bench.harness;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A directory that closing deletes. It is beside the compiled classes, since the system's own may be in memory. */
public record Scratch(Path path) implements Closeable {
    public static Scratch create() throws IOException {
        return new Scratch(
                Files.createTempDirectory(Jvm.locationOf(Scratch.class).getParent(), "log"));
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> tree = Files.walk(path)) {
            for (Path file : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
