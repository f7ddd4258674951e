package io.offslice.generator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SliceGeneratorTest {
    @TempDir
    Path root;

    @Test
    void committedFilesMatchTheirMasters() throws IOException {
        assertEquals(
                List.of(),
                new SliceGenerator(Path.of(System.getProperty("offslice.root"))).drifted(),
                "these have drifted: edit only their masters, and call ./run generate");
    }

    @Test
    void anEditedOrMissingFileHasDriftedAndAFormattedOneHasNot() throws IOException {
        SliceGenerator generator = smallProject();
        Path edited = root.resolve("src/generated/java/p/IntBox.java");
        Path missing = root.resolve("src/generated/java/p/LongBox.java");
        Path formatted = root.resolve("src/generated/java/p/ByteBox.java");
        Files.writeString(edited, Files.readString(edited).replace("int value", "long value"));
        Files.delete(missing);
        Files.writeString(formatted, Files.readString(formatted).replace("{", "{\n"));

        assertEquals(List.of(edited, missing), generator.drifted());
    }

    @Test
    void filesWhoseMasterHasGoneAreReportedAndThenDeleted() throws IOException {
        SliceGenerator generator = smallProject();
        Path written = write("src/main/java/p/IntOnly.java", "class IntOnly {}");
        Files.delete(root.resolve("src/main/java/p/DoubleBox.java"));

        List<Path> stale = generator.drifted();
        assertEquals(5, stale.size());
        generator.write();

        assertFalse(stale.stream().anyMatch(Files::exists));
        assertTrue(Files.exists(written));
        assertEquals(List.of(), generator.drifted());
    }

    @Test
    void theSiftHasSiblingsOnlyForTheTypesThatHaveHeaps() throws IOException {
        SliceGenerator generator = smallProject();
        write("src/main/java/p/DoubleSift.java", "class DoubleSift { DoubleSlice heap; }");

        assertEquals(
                List.of("IntSift.java", "LongSift.java", "StructSift.java"),
                generator.drifted().stream()
                        .map(file -> file.getFileName().toString())
                        .toList());
    }

    private SliceGenerator smallProject() throws IOException {
        write("src/main/java/p/DoubleBox.java", "class DoubleBox { double value; }");
        write("src/test/java/io/offslice/toolbox/DoubleWorkloads.java", "class DoubleWorkloads {}");
        SliceGenerator generator = new SliceGenerator(root);
        generator.write();
        return generator;
    }

    private Path write(String name, String text) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
