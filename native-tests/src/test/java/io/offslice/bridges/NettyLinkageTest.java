package io.offslice.bridges;

import static io.offslice.bridges.Jars.locationOf;
import static java.io.File.pathSeparator;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.netty.buffer.ByteBuf;
import io.netty.util.ReferenceCounted;
import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.harness.Checkout;
import io.offslice.harness.Command;
import io.offslice.harness.Library;
import io.offslice.netty.NettyBridge;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each way of having, or lacking, Netty, in a JVM of its own. */
class NettyLinkageTest {
    /** Uses the core, and then the bridge. */
    public static final class Application {
        private Application() {}

        public static void main(String[] args) {
            try (SliceArena arena = SliceArena.ofShared();
                    ByteSlice slice = ByteSlice.nil(arena)) {
                System.out.println(slice.appendUtf8("core").getUtf8());
                ByteBuf buffer = NettyBridge.buffer(slice);
                ByteBuf twice = NettyBridge.transfer(NettyBridge.append(slice, buffer));
                System.out.println(twice.toString(UTF_8) + " " + (buffer.release() && twice.release()) + " "
                        + arena.stats().liveBlocks());
            } catch (IllegalStateException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            module | class      | corecore true 0
            module | module     | corecore true 0
            class  | 4.1        | corecore true 0
            class  | none       | add the dependency io.netty:netty-buffer
            module | unresolved | --add-modules io.netty.buffer
            """)
    void theCoreWorksAndTheBridgeWorksOrSaysWhyNot(String library, String netty, String expected) throws Exception {
        List<String> classPath = new ArrayList<>(List.of(locationOf(Application.class)));
        List<String> modulePath = new ArrayList<>();
        (library.equals("module") ? modulePath : classPath).add(Library.CLASSES.toString());
        if (netty.equals("4.1")) {
            classPath.add(Checkout.ROOT.resolve("native-tests/target/old-netty") + "/*");
        } else if (!netty.equals("none")) {
            (netty.equals("class") ? classPath : modulePath)
                    .addAll(List.of(locationOf(ByteBuf.class), locationOf(ReferenceCounted.class)));
        }
        List<Object> words =
                new ArrayList<>(List.of(Command.jdkTool("java"), "-cp", String.join(pathSeparator, classPath)));
        if (!modulePath.isEmpty()) {
            words.add("--module-path=" + String.join(pathSeparator, modulePath));
            words.add("--add-modules=io.offslice" + (netty.equals("module") ? ",io.netty.buffer" : ""));
        }
        words.add(Application.class.getName());

        String out = Command.of(words.toArray()).succeed().out();
        assertEquals("core", out.lines().findFirst().orElseThrow());
        assertTrue(out.contains(expected), out);
    }
}
