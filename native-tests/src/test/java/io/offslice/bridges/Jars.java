package io.offslice.bridges;

import java.net.URISyntaxException;
import java.nio.file.Path;

/** Finds the parts of a child JVM's class path or module path. */
final class Jars {
    private Jars() {}

    /** The jar or directory that a class came from. */
    static String locationOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI())
                .toString();
    }
}
