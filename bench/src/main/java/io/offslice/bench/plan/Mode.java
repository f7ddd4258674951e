package io.offslice.bench.plan;

import java.util.Locale;

/** The library's mode in a measured JVM. */
public enum Mode {
    DEFAULT,
    NATIVE;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
