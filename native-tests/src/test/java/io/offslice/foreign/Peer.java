package io.offslice.foreign;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assumptions.abort;

import io.offslice.GoHeader;
import io.offslice.Slice;
import io.offslice.harness.Checkout;
import io.offslice.harness.Command;
import java.io.File;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A shared library, built from source by a real compiler. */
@SuppressWarnings("restricted")
final class Peer {
    static final Path SOURCES = Checkout.ROOT.resolve("native-tests/src/test/resources/foreign");

    private final SymbolLookup symbols;

    private Peer(Path library) {
        // Go's runtime cannot be unloaded.
        symbols = SymbolLookup.libraryLookup(library, Arena.global());
    }

    static Peer ofC(Path directory) throws IOException, InterruptedException {
        require("gcc");
        Path library = directory.resolve("libpeer-c.so");
        Command.of("gcc", "-shared", "-fPIC", "-O2", "-Wall", "-Wextra", "-Werror", "-o", library, "peer.c")
                .in(SOURCES)
                .succeed();
        return new Peer(library);
    }

    static Peer ofGo(Path directory) throws IOException, InterruptedException {
        require("gcc");
        require("go");
        Path library = directory.resolve("libpeer-go.so");
        Command.of("go", "build", "-buildmode=c-shared", "-o", library, "peer.go")
                .in(SOURCES)
                .env("CGO_ENABLED", 1)
                .env("CC", "gcc")
                .env("GOPROXY", "off")
                .env("GOTOOLCHAIN", "local")
                .succeed();
        return new Peer(library);
    }

    static void require(String tool) {
        String path = System.getenv().getOrDefault("PATH", "");
        if (Stream.of(path.split(File.pathSeparator)).anyMatch(dir -> Files.isExecutable(Path.of(dir, tool)))) {
            return;
        }
        if ("1".equals(System.getenv("OFFSLICE_REQUIRE_TOOLS"))) {
            throw new AssertionError("found no " + tool + " on PATH, and OFFSLICE_REQUIRE_TOOLS=1");
        }
        String line = "Skipping the tests that need " + tool + ": found none on PATH.";
        System.out.println(line);
        abort(line);
    }

    MemorySegment variable(String name, long bytes) {
        return symbols.find(name).orElseThrow().reinterpret(bytes);
    }

    /** Calls a function that returns an {@code int64}. A slice goes as a header by value, a segment as a pointer. */
    long call(String name, Object... arguments) throws Throwable {
        return (long) invoke(name, FunctionDescriptor.of(JAVA_LONG), arguments);
    }

    /** As {@link #call}, for a function that returns nothing. */
    void run(String name, Object... arguments) throws Throwable {
        invoke(name, FunctionDescriptor.ofVoid(), arguments);
    }

    private Object invoke(String name, FunctionDescriptor result, Object[] arguments) throws Throwable {
        MemoryLayout[] layouts = Arrays.stream(arguments).map(Peer::layoutOf).toArray(MemoryLayout[]::new);
        try (Arena memory = Arena.ofConfined()) {
            List<Object> values = Arrays.stream(arguments)
                    .map(value ->
                            value instanceof Slice s ? GoHeader.write(s, memory.allocate(GoHeader.LAYOUT)) : value)
                    .toList();
            return Linker.nativeLinker()
                    .downcallHandle(symbols.find(name).orElseThrow(), result.appendArgumentLayouts(layouts))
                    .invokeWithArguments(values);
        }
    }

    private static MemoryLayout layoutOf(Object argument) {
        return argument instanceof Slice ? GoHeader.LAYOUT : argument instanceof MemorySegment ? ADDRESS : JAVA_LONG;
    }
}
