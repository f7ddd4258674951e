package io.offslice.internal.monitor;

/** The JDK's modules that the library uses if they are there. */
public final class OptionalModules {
    private OptionalModules() {}

    public static boolean canRead(String module) {
        return ModuleLayer.boot()
                .findModule(module)
                .filter(OptionalModules.class.getModule()::canRead)
                .isPresent();
    }
}
