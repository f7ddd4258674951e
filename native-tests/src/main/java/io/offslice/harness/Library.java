package io.offslice.harness;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.List;

/** The library as this build compiled it. */
public final class Library {
    /** The directory of its classes. */
    public static final Path CLASSES = Checkout.ROOT.resolve("target/classes");

    private Library() {}

    /** The packages that its module exports to everyone. */
    public static List<String> exportedPackages() {
        return ModuleFinder.of(CLASSES).find("io.offslice").orElseThrow().descriptor().exports().stream()
                .filter(exports -> !exports.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .sorted()
                .toList();
    }
}
