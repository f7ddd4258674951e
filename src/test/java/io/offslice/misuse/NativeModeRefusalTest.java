package io.offslice.misuse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.offslice.SliceArena;
import io.offslice.testing.ChildJvm;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Native mode says what it lacks, each time it is asked. */
class NativeModeRefusalTest {
    @Test
    @EnabledOnOs(OS.LINUX)
    void withoutNativeAccess() {
        assertRefusedWith(
                "java.lang.IllegalStateException: -Doffslice.native=true needs native access:"
                        + " add --enable-native-access=ALL-UNNAMED",
                "-Doffslice.native=true");
    }

    @Test
    void onAnotherSystem() {
        assertRefusedWith(
                "java.lang.UnsupportedOperationException: -Doffslice.native=true needs Linux on amd64 or aarch64,"
                        + " not Plan9 on " + System.getProperty("os.arch") + "; leave the option out",
                "-Doffslice.native=true",
                "--enable-native-access=ALL-UNNAMED",
                "-Dos.name=Plan9");
    }

    private static void assertRefusedWith(String failure, String... flags) {
        String output =
                ChildJvm.run(List.of(flags), NativeModeRefusalTest.class).success();
        assertEquals(List.of(failure, failure), output.lines().toList());
    }

    public static void main(String[] args) {
        System.out.println(assertThrows(RuntimeException.class, SliceArena::ofConfined));
        System.out.println(assertThrows(RuntimeException.class, SliceArena::ofShared));
    }
}
