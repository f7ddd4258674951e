package io.offslice.bench.harness;

import io.netty.util.internal.PlatformDependent;
import io.offslice.bench.prepare.PeerUsage;
import io.offslice.bench.prepare.Preparation;
import java.util.Arrays;
import java.util.List;

/** A library in one configuration. Each is measured in JVMs of its own, so no two share a JIT profile. */
public enum Implementation {
    PORTABLE("offslice", Library.OFFSLICE),
    NATIVE("offslice", Library.OFFSLICE),
    ARRAY_LIST("`ArrayList`", Library.ARRAY_LIST),
    FASTUTIL("fastutil", Library.FASTUTIL),
    JDK("JDK", Library.JDK),
    ARRAY("an array", Library.ARRAY),
    NETTY_POOLED("Netty pooled", Library.NETTY),
    NETTY_ADAPTIVE("Netty adaptive", Library.NETTY),
    NETTY_POOLED_UNSAFE("Netty pooled", Library.NETTY),
    NETTY_ADAPTIVE_UNSAFE("Netty adaptive", Library.NETTY),
    AGRONA("Agrona", Library.AGRONA),
    CHRONICLE("Chronicle Queue", Library.CHRONICLE);

    private final String label;
    private final Library library;

    Implementation(String label, Library library) {
        this.label = label;
        this.library = library;
    }

    /** Returns all implementations of these libraries. */
    public static List<Implementation> of(Library... libraries) {
        List<Library> wanted = List.of(libraries);
        return Arrays.stream(values())
                .filter(each -> wanted.contains(each.library))
                .toList();
    }

    public String label() {
        return label;
    }

    public Library library() {
        return library;
    }

    /** One that needs no flag is measured once, and stands in both divisions. */
    public boolean isIn(Division division) {
        return division == Division.WITH_FLAGS || flags().isEmpty();
    }

    public boolean isPeer() {
        return library != Library.OFFSLICE;
    }

    boolean isAdaptive() {
        return this == NETTY_ADAPTIVE || this == NETTY_ADAPTIVE_UNSAFE;
    }

    /** Returns the JVM flags that this implementation has beyond those of every measured JVM. */
    public List<String> flags() {
        return switch (this) {
            case NATIVE -> List.of("--enable-native-access=ALL-UNNAMED", "-Doffslice.native=true");
            case NETTY_POOLED_UNSAFE, NETTY_ADAPTIVE_UNSAFE ->
                List.of(
                        "--sun-misc-unsafe-memory-access=allow",
                        "--enable-native-access=ALL-UNNAMED",
                        "--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED",
                        "--add-opens=java.base/java.nio=ALL-UNNAMED",
                        "-Dio.netty.noUnsafe=false",
                        "-Dio.netty.tryReflectionSetAccessible=true");
            case AGRONA -> List.of("--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED");
            case CHRONICLE ->
                List.of(
                        "--sun-misc-unsafe-memory-access=allow",
                        "--enable-native-access=ALL-UNNAMED",
                        "--add-opens=java.base/java.lang=ALL-UNNAMED",
                        "--add-opens=java.base/java.lang.reflect=ALL-UNNAMED",
                        "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                        "--add-exports=java.base/jdk.internal.ref=ALL-UNNAMED",
                        "-Dchronicle.analytics.disable=true");
            default -> List.of();
        };
    }

    /** Uses and misuses this implementation's library, as a long-running service has. */
    public void prepareJvm() {
        switch (library) {
            case OFFSLICE -> Preparation.offslice();
            case AGRONA -> PeerUsage.agrona();
            case NETTY -> {
                if (!flags().isEmpty() && !PlatformDependent.hasUnsafe()) {
                    throw new IllegalStateException(
                            this + " has no Unsafe", PlatformDependent.getUnsafeUnavailabilityCause());
                }
                PeerUsage.netty();
            }
            default -> PeerUsage.heapLists();
        }
    }
}
