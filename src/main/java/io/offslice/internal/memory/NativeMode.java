package io.offslice.internal.memory;

import java.util.Set;

/** The switch for native mode, and what that mode needs. */
public final class NativeMode {
    public static final boolean ENABLED = Boolean.getBoolean("offslice.native");

    /** The processors on which the constants in {@link Linux} hold. */
    private static final Set<String> PROCESSORS = Set.of("amd64", "aarch64");

    private NativeMode() {}

    /** Runs before {@link Region} loads, so that users get these messages and not a failed class initialiser. */
    static void checkAvailable() {
        String system = System.getProperty("os.name");
        String processor = System.getProperty("os.arch");
        if (!system.equals("Linux") || !PROCESSORS.contains(processor)) {
            throw new UnsupportedOperationException("-Doffslice.native=true needs Linux on amd64 or aarch64, not "
                    + system + " on " + processor + "; leave the option out");
        }
        Module module = NativeMode.class.getModule();
        if (!module.isNativeAccessEnabled()) {
            throw new IllegalStateException("-Doffslice.native=true needs native access: add --enable-native-access="
                    + (module.isNamed() ? module.getName() : "ALL-UNNAMED"));
        }
    }
}
