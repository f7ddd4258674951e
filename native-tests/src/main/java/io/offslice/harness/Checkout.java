package io.offslice.harness;

import java.nio.file.Path;

/** The source tree under test. */
public final class Checkout {
    /** Its top directory. Maven sets the property; an IDE starts tests in the module's directory. */
    public static final Path ROOT =
            Path.of(System.getProperty("offslice.root", "..")).toAbsolutePath().normalize();

    private Checkout() {}
}
