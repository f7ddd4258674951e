package io.offslice.internal.memory;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses between native and portable mode, once for each JVM, or for each class loader that loads the library. */
public final class NativeMode {
    /** The processors on which the constants in {@link Linux} hold. */
    private static final Set<String> PROCESSORS = Set.of("amd64", "aarch64");

    /** True to insist on native mode, false to opt out, or empty to have it where it is possible. */
    private static final String OPTION = System.getProperty("offslice.native", "");

    public static final boolean ENABLED = (OPTION.isEmpty() || OPTION.equalsIgnoreCase("true")) && obstacle() == null;

    private NativeMode() {}

    /** Checks that the mode is the one that was asked for. Building an arena does this, so no class fails to load. */
    static void checkOption() {
        if (ENABLED || OPTION.isEmpty() || OPTION.equalsIgnoreCase("false")) {
            return;
        }
        if (!OPTION.equalsIgnoreCase("true")) {
            throw new IllegalArgumentException("-Doffslice.native must be true or false, not \"" + OPTION + "\"");
        }
        RuntimeException obstacle = obstacle();
        // Without a flag, the JVM grants native access to a module when it first warns about it.
        throw obstacle != null ? obstacle : noNativeAccess();
    }

    /** What stands in the way of native mode, or null. No restricted method is called without native access. */
    private static @Nullable RuntimeException obstacle() {
        String system = System.getProperty("os.name");
        String processor = System.getProperty("os.arch");
        if (!system.equals("Linux") || !PROCESSORS.contains(processor)) {
            return new UnsupportedOperationException("-Doffslice.native=true needs Linux on amd64 or aarch64, not "
                    + system + " on " + processor + "; leave the option out");
        }
        if (!NativeMode.class.getModule().isNativeAccessEnabled()) {
            return noNativeAccess();
        }
        try {
            return Region.ALL.byteSize() > 0
                    ? null
                    : new IllegalStateException("-Doffslice.native=true needs address space, which the system refuses;"
                            + " raise ulimit -v or leave the option out");
        } catch (LinkageError e) {
            return new UnsupportedOperationException(
                    "-Doffslice.native=true needs a function that this C library lacks; leave the option out", e);
        }
    }

    private static RuntimeException noNativeAccess() {
        Module module = NativeMode.class.getModule();
        return new IllegalStateException("-Doffslice.native=true needs native access: add --enable-native-access="
                + (module.isNamed() ? module.getName() : "ALL-UNNAMED"));
    }
}
