package io.offslice.bench.harness;

import java.nio.file.Path;
import java.util.*;

/** The command for another JVM, with this one's JDK and class path. */
public final class Jvm {
    private Jvm() {}

    public static ProcessBuilder of(List<String> flags, Class<?> main, Object... arguments) {
        List<String> command = new ArrayList<>(flags);
        command.addFirst(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        Arrays.stream(arguments).map(Object::toString).forEach(command::add);
        return new ProcessBuilder(command);
    }
}
