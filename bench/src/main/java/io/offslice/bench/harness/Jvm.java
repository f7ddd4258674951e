package io.offslice.bench.harness;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The command for another JVM, with this one's JDK and class path. */
public final class Jvm {
    private Jvm() {}

    /** Returns the directory or the jar from which a class was loaded. */
    public static Path locationOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    public static ProcessBuilder of(List<String> flags, Class<?> main, Object... arguments) {
        List<String> command = new ArrayList<>(flags);
        command.addFirst(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        Arrays.stream(arguments).map(Object::toString).forEach(command::add);
        return new ProcessBuilder(command);
    }
}
