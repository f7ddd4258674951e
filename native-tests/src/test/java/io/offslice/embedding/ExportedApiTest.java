package io.offslice.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.LongSlice;
import io.offslice.harness.Library;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Does the job of {@code -Xlint:exports}, which the build has to leave off. */
class ExportedApiTest {
    private static final String INTERNAL = "io.offslice.internal";

    @Test
    void noInternalPackageIsExported() {
        assertEquals(
                List.of(),
                Library.exportedPackages().stream()
                        .filter(name -> name.startsWith(INTERNAL))
                        .toList());
    }

    @Test
    void noExportedMemberNamesAnInternalType() throws Exception {
        List<Class<?>> exported = exportedClasses();
        assertTrue(exported.contains(LongSlice.class));
        assertEquals(
                List.of(),
                exported.stream()
                        .flatMap(ExportedApiTest::signatures)
                        .filter(text -> text.contains(INTERNAL))
                        .toList());
    }

    /** Inherited members count too, so a public method of an internal superclass shows. */
    private static Stream<String> signatures(Class<?> type) {
        return Stream.concat(
                Stream.<Executable>concat(Stream.of(type.getConstructors()), Stream.of(type.getMethods()))
                        .map(Executable::toGenericString),
                Stream.of(type.getFields()).map(Field::toGenericString));
    }

    private static List<Class<?>> exportedClasses() throws IOException, ClassNotFoundException {
        List<Class<?>> classes = new ArrayList<>();
        for (String name : Library.exportedPackages()) {
            try (var files =
                    Files.newDirectoryStream(Library.CLASSES.resolve(name.replace('.', '/')), "[A-Z]*.class")) {
                for (Path file : files) {
                    String className =
                            name + "." + file.getFileName().toString().replace(".class", "");
                    classes.add(Class.forName(className, false, ExportedApiTest.class.getClassLoader()));
                }
            }
        }
        classes.removeIf(type -> !Modifier.isPublic(type.getModifiers()));
        return classes;
    }
}
