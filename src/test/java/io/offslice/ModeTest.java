package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.offslice.testing.ChildJvm;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Which mode a JVM's flags choose. Each child's whole output is compared, so the library prints nothing. */
class ModeTest {
    private static final String ACCESS = "--enable-native-access=ALL-UNNAMED";
    private static final String ELSEWHERE = "-Dos.name=Plan9";

    @Test
    void withNoFlagItIsPortable() {
        assertPrints("portable [1]");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void nativeAccessIsTheOnlyFlagNeeded() {
        assertPrints("native [1]", ACCESS);
        assertPrints("native [1]", ACCESS, "-Doffslice.native=true");
    }

    @Test
    void aProgramWithNativeAccessCanOptOut() {
        assertPrints("portable [1]", ACCESS, "-Doffslice.native=false");
    }

    @Test
    void anotherSystemGetsPortableMode() {
        assertPrints("portable [1]", ACCESS, ELSEWHERE);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void insistingWithoutNativeAccessNamesTheFlag() {
        assertPrints(
                "java.lang.IllegalStateException: -Doffslice.native=true needs native access: add " + ACCESS,
                "-Doffslice.native=true");
    }

    @Test
    void insistingOnAnotherSystemNamesIt() {
        assertPrints(
                "java.lang.UnsupportedOperationException: -Doffslice.native=true needs Linux on amd64 or aarch64,"
                        + " not Plan9 on " + System.getProperty("os.arch") + "; leave the option out",
                "-Doffslice.native=true",
                ACCESS,
                ELSEWHERE);
    }

    @Test
    void aMistypedOptionIsRefused() {
        assertPrints(
                "java.lang.IllegalArgumentException: -Doffslice.native must be true or false, not \"off\"",
                "-Doffslice.native=off",
                ACCESS);
    }

    /** Both kinds of arena give the same answer, so a refusal is repeated as often as it is asked for. */
    private static void assertPrints(String line, String... flags) {
        List<String> command = new ArrayList<>(ChildJvm.command(List.of("-Doffslice.native"), ModeTest.class));
        int placeholder = command.indexOf("-Doffslice.native");
        command.remove(placeholder);
        command.addAll(placeholder, List.of(flags));
        assertEquals(
                List.of(line, line), ChildJvm.run(command).success().lines().toList());
    }

    public static void main(String[] args) {
        for (SliceArena.Builder builder :
                List.of(SliceArena.builder(), SliceArena.builder().shared())) {
            try (SliceArena arena = builder.build()) {
                System.out.println((SliceArena.isNative() ? "native " : "portable ") + LongSlice.of(arena, 1));
            } catch (RuntimeException refusal) {
                System.out.println(refusal);
            }
        }
    }
}
