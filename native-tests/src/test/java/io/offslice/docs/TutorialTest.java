package io.offslice.docs;

import static io.offslice.harness.Command.jdkTool;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.offslice.harness.Checkout;
import io.offslice.harness.Command;
import io.offslice.harness.Library;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the whole source files of docs/tutorial.md, and runs them in JVMs of their own. */
@Tag("long")
class TutorialTest {
    private static final String MODE = "-Doffslice.native=" + Boolean.getBoolean("offslice.native");

    /** Prints the heap bytes that requests allocate between two doublings of the log's file. */
    private static final String METER = """
            package com.example.shop;

            import com.sun.management.ThreadMXBean;
            import io.offslice.*;
            import java.lang.management.ManagementFactory;
            import java.nio.file.*;

            public final class Meter {
                public static void main(String[] args) throws Exception {
                    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
                    Path file = Path.of("sales.slog");
                    try (var arena = SliceArena.ofConfined(); var shop = new Shop(arena, file)) {
                        var request = ByteSlice.nil(arena).appendUtf8("apple=3;pear=2;");
                        var reply = ByteSlice.nil(arena);
                        // A request logs 48 bytes. The first batch passes 4 MiB, and the second stays under 8 MiB.
                        long garbage = 0;
                        long growth = 0;
                        for (int requests : new int[] {90_000, 30_000}) {
                            long size = Files.size(file);
                            long before = threads.getCurrentThreadAllocatedBytes();
                            for (int n = 0; n < requests; n++) {
                                shop.handle(request, reply);
                            }
                            garbage = threads.getCurrentThreadAllocatedBytes() - before;
                            growth = Files.size(file) - size;
                        }
                        System.out.println(reply.getUtf8() + " growth " + growth + ", garbage " + garbage);
                    }
                }
            }
            """;

    @TempDir
    static Path classes;

    private static String page;

    @TempDir
    Path directory;

    @BeforeAll
    static void compile() throws IOException {
        page = Files.readString(Checkout.ROOT.resolve("docs/tutorial.md"));
        List<String> sources = new ArrayList<>(blocks("java", "package "));
        sources.add(METER);
        List<String> arguments = new ArrayList<>(
                List.of("--release", "22", "-proc:none", "-cp", Library.CLASSES.toString(), "-d", classes.toString()));
        for (String source : sources) {
            String name = source.replaceFirst("(?s).*?public final class (\\w+).*", "$1");
            arguments.add(
                    Files.writeString(classes.resolve(name + ".java"), source).toString());
        }
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)));
    }

    @Test
    void theFirstProgramRuns() throws Exception {
        assertEquals("ok\n", run("Step", "-ea"));
    }

    @Test
    void theServicePrintsWhatThePageShowsAndResumesWithNoCollector() throws Exception {
        String first = run("Shop");
        String second = run(
                "Shop",
                "-XX:+UnlockExperimentalVMOptions",
                "-XX:+UseEpsilonGC",
                "-XX:+AlwaysPreTouch",
                "-Xms16m",
                "-Xmx16m");
        assertEquals(blocks("text", "first reply"), List.of(first, second));
    }

    /** Runs without C2, whose escape analysis could hide an allocation. */
    @Test
    void theServiceMakesNoGarbageInSteadyState() throws Exception {
        assertEquals("apple=360000;pear=240000; growth 0, garbage 0\n", run("Meter", "-XX:TieredStopAtLevel=1"));
    }

    private static List<String> blocks(String language, String start) {
        return Pattern.compile("(?ms)^```" + language + "\\n(" + start + ".*?)^```")
                .matcher(page)
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private String run(String name, String... flags) throws Exception {
        List<Object> words = new ArrayList<>(List.of(jdkTool("java"), "--enable-native-access=ALL-UNNAMED", MODE));
        words.addAll(List.of(flags));
        words.addAll(List.of("-cp", classes + File.pathSeparator + Library.CLASSES, "com.example.shop." + name));
        Command.Result result = Command.of(words.toArray()).in(directory).succeed();
        assertEquals("", result.err());
        return result.out();
    }
}
