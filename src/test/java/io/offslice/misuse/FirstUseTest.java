package io.offslice.misuse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.SliceArena;
import io.offslice.testing.ChildJvm;
import io.offslice.testing.FreshLibrary;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** An Error that a program catches during its first use of a call must not break that call for the life of the JVM. */
class FirstUseTest {
    private static final String ROOT = "io/offslice/";

    private static final Pattern INITIALISED = Pattern.compile("Initializing '" + ROOT + "([^']+)'");

    /**
     * The bridges, which cannot load without other libraries, whose own initialisers are out of our hands. And native
     * mode's classes, which are initialised as that mode is chosen, and never used otherwise.
     */
    private static final Pattern EXEMPT =
            Pattern.compile("\\w+ (agrona|arrow|netty)/.*|initialiser internal/memory/(Linux|Region)");

    /** Covers every class of the library, so a new one needs no entry anywhere to be checked. */
    @Test
    @Tag(ChildJvm.TAG)
    void nothingThatCanFailForGoodIsLeftOnceAnArenaExists() throws IOException, URISyntaxException {
        assertNoRiskIsLeft(
                ChildJvm.run(List.of("-Xlog:class+init=info"), OneArena.class).success());
    }

    /** As in a server that loads the library for each application. */
    @Test
    void theSameHoldsForASecondCopyOfTheLibrary(@TempDir Path folder) throws Exception {
        Path log = folder.resolve("init.log");
        setJvmLog(log, "class+init=info");
        try (FreshLibrary library = new FreshLibrary()) {
            ((AutoCloseable) library.call(SliceArena.class, "ofConfined")).close();
        } finally {
            setJvmLog(log, "all=off");
        }
        assertNoRiskIsLeft(Files.readString(log));
    }

    private static void setJvmLog(Path file, String what) throws JMException {
        ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "vmLog",
                        new Object[] {new String[] {"output=\"" + file + "\"", "what=" + what}},
                        new String[] {String[].class.getName()});
    }

    private static void assertNoRiskIsLeft(String log) throws IOException, URISyntaxException {
        Set<String> risks = risksOfTheLibrary();
        assertTrue(risks.contains("initialiser internal/sort/LongKeys"), risks::toString);
        INITIALISED.matcher(log).results().forEach(line -> risks.remove("initialiser " + line.group(1)));
        risks.removeIf(risk -> EXEMPT.matcher(risk).matches());
        assertEquals("", String.join("\n", risks), "the comment on io.offslice.Initialisers says what to do");
    }

    @Test
    void eachKindOfRiskIsFound() throws IOException {
        assertEquals(
                Set.of("initialiser", "lambda", "concatenation", "switch"),
                risksOf(new ClassReader(Risky.class.getName())));
    }

    static final class Risky {
        static final long LOADED = System.nanoTime();

        private Risky() {}

        static Runnable describe(Object value, StringBuilder text) {
            text.append(
                    switch (value) {
                        case Long number -> "long " + number;
                        default -> "other";
                    });
            return () -> {};
        }
    }

    /** Each is a kind of risk and the name of a class. */
    private static Set<String> risksOfTheLibrary() throws IOException, URISyntaxException {
        Path root = Path.of(SliceArena.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .resolve(ROOT);
        Set<String> risks = new TreeSet<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                ClassReader code = new ClassReader(Files.readAllBytes(file));
                risksOf(code)
                        .forEach(kind ->
                                risks.add(kind + " " + code.getClassName().substring(ROOT.length())));
            }
        }
        return risks;
    }

    private static Set<String> risksOf(ClassReader code) {
        Set<String> kinds = new TreeSet<>();
        MethodVisitor callSites = new MethodVisitor(Opcodes.ASM9) {
            @Override
            public void visitInvokeDynamicInsn(String name, String type, Handle bootstrap, Object... arguments) {
                if (bootstrap.getOwner().endsWith("/LambdaMetafactory") && type.startsWith("()")) {
                    kinds.add("lambda");
                } else if (bootstrap.getOwner().endsWith("/StringConcatFactory")) {
                    kinds.add("concatenation");
                } else if (bootstrap.getOwner().endsWith("/SwitchBootstraps")) {
                    kinds.add("switch");
                }
            }
        };
        code.accept(
                new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String type, String generic, String[] thrown) {
                        if (!name.equals("<clinit>")) {
                            return callSites;
                        }
                        // What an initialiser links is as safe as the initialiser.
                        kinds.add("initialiser");
                        return null;
                    }
                },
                0);
        return kinds;
    }

    static final class OneArena {
        private OneArena() {}

        public static void main(String[] args) {
            System.out.println(SliceArena.ofConfined().name());
        }
    }

    /** This also covers what the library's calls load and link in the JDK. */
    @Tag("long")
    @ParameterizedTest
    @ValueSource(strings = {"stack", "heap"})
    void aCallWorksAfterItsFirstUseRanOutOf(String what) {
        List<String> flags = List.of("-Xss256k", "-Xmx8m", "-XX:+UseSerialGC");
        String output = ChildJvm.run(flags, FirstUses.class, what).success();
        assertTrue(Integer.parseInt(output.strip()) > 20, () -> "too few Errors were caught: " + output);
    }
}
