package io.offslice.bench.harness;

import static io.offslice.bench.harness.Division.*;

import io.netty.util.internal.PlatformDependent;
import io.offslice.bench.prepare.*;
import java.util.*;

/** A library in one configuration. Each is measured in JVMs of its own, so no two share a JIT profile. */
@SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
public enum Implementation {
    PORTABLE("offslice", Library.OFFSLICE, NO_FLAGS),
    NATIVE("offslice", Library.OFFSLICE, WITH_FLAGS),
    ARRAY_LIST("`ArrayList`", Library.ARRAY_LIST, NO_FLAGS, WITH_FLAGS),
    FASTUTIL("fastutil", Library.FASTUTIL, NO_FLAGS, WITH_FLAGS),
    FASTUTIL_ON_ZGC("fastutil on ZGC", Library.FASTUTIL_ON_ZGC, WITH_FLAGS),
    JDK("JDK", Library.JDK, NO_FLAGS, WITH_FLAGS),
    ARRAY("`long[]`", Library.ARRAY, NO_FLAGS, WITH_FLAGS),
    NETTY_POOLED("Netty pooled", Library.NETTY, NO_FLAGS),
    NETTY_ADAPTIVE("Netty adaptive", Library.NETTY, NO_FLAGS),
    NETTY_POOLED_UNSAFE("Netty pooled", Library.NETTY, WITH_FLAGS),
    NETTY_ADAPTIVE_UNSAFE("Netty adaptive", Library.NETTY, WITH_FLAGS),
    AGRONA("Agrona", Library.AGRONA, WITH_FLAGS),
    CHRONICLE("Chronicle Queue", Library.CHRONICLE, WITH_FLAGS);

    private final String label;
    private final Library library;
    private final List<Division> divisions;

    Implementation(String label, Library library, Division... divisions) {
        this.label = label;
        this.library = library;
        this.divisions = List.of(divisions);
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

    public boolean isIn(Division division) {
        return divisions.contains(division);
    }

    public boolean isPeer() {
        return library != Library.OFFSLICE && library != Library.ARRAY;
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
            case FASTUTIL_ON_ZGC -> List.of("-XX:-UseG1GC", "-XX:+UseZGC", "-XX:+ZGenerational");
            default -> List.of();
        };
    }

    /** Uses and misuses this implementation's library, as a long-running service has. */
    public void prepareJvm() {
        switch (library) {
            case OFFSLICE -> Preparation.offslice();
            case AGRONA -> PeerUsage.agrona();
            case NETTY -> {
                if (isIn(WITH_FLAGS) && !PlatformDependent.hasUnsafe()) {
                    throw new IllegalStateException(
                            this + " has no Unsafe", PlatformDependent.getUnsafeUnavailabilityCause());
                }
                PeerUsage.netty();
            }
            default -> PeerUsage.heapLists();
        }
    }
}
