package io.offslice.bridges;

import static io.offslice.bridges.Jars.locationOf;
import static java.io.File.pathSeparator;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.agrona.AgronaBridge;
import io.offslice.harness.Command;
import io.offslice.harness.Library;
import java.util.ArrayList;
import java.util.List;
import org.agrona.DirectBuffer;
import org.agrona.MutableDirectBuffer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each way of having, or lacking, Agrona and its flag, in a JVM of its own. */
class AgronaLinkageTest {
    /** Uses the core, and then the bridge. */
    public static final class Application {
        private Application() {}

        public static void main(String[] args) {
            try (SliceArena arena = SliceArena.ofConfined();
                    ByteSlice slice = ByteSlice.nil(arena)) {
                System.out.println(slice.appendUtf8("core").getUtf8());
                MutableDirectBuffer buffer = AgronaBridge.buffer(slice);
                buffer.putStringWithoutLengthAscii(4, " and bridge ");
                System.out.println(Appender.repeatStart(slice, buffer));
            } catch (IllegalStateException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    /** It converts between Agrona's interfaces, so the JVM will not even load it without them. */
    private static final class Appender {
        static String repeatStart(ByteSlice slice, MutableDirectBuffer buffer) {
            return AgronaBridge.append(slice, buffer, 0, 4).getUtf8();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class  | class      | ALL-UNNAMED | core and bridge core
            module | class      | ALL-UNNAMED | core and bridge core
            module | module     | org.agrona  | core and bridge core
            class  | none       |             | add the dependency org.agrona:agrona
            module | none       |             | add the dependency org.agrona:agrona
            module | unresolved |             | --add-modules org.agrona
            module | class      |             | needs the JVM flag --add-opens java.base/jdk.internal.misc=ALL-UNNAMED
            module | module     | ALL-UNNAMED | needs the JVM flag --add-opens java.base/jdk.internal.misc=org.agrona
            """)
    void theCoreWorksAndTheBridgeWorksOrSaysWhyNot(String library, String agrona, String openedTo, String expected)
            throws Exception {
        List<String> classPath = new ArrayList<>(List.of(locationOf(Application.class)));
        List<String> modulePath = new ArrayList<>();
        (library.equals("module") ? modulePath : classPath).add(Library.CLASSES.toString());
        if (!agrona.equals("none")) {
            (agrona.equals("class") ? classPath : modulePath).add(locationOf(DirectBuffer.class));
        }
        List<Object> words =
                new ArrayList<>(List.of(Command.jdkTool("java"), "-cp", String.join(pathSeparator, classPath)));
        if (!modulePath.isEmpty()) {
            words.add("--module-path=" + String.join(pathSeparator, modulePath));
            words.add("--add-modules=io.offslice" + (agrona.equals("module") ? ",org.agrona" : ""));
        }
        if (openedTo != null) {
            words.add("--add-opens=java.base/jdk.internal.misc=" + openedTo);
        }
        words.add(Application.class.getName());

        Command.Result result = Command.of(words.toArray()).succeed();
        assertEquals("", result.err());
        assertEquals("core", result.out().lines().findFirst().orElseThrow());
        assertTrue(result.out().contains(expected), result.out());
    }
}
