package io.offslice.docs;

import io.offslice.SliceArena;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Snippets compiled by one call of the compiler, ready to run with assertions on. */
final class CompiledSnippets {
    private final Path classes;

    /** Fails with the page and line of each error. */
    CompiledSnippets(List<Snippet> snippets, Path classes) {
        this.classes = classes;
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        var options = List.of("--release", "22", "-proc:none", "-d", classes.toString());
        if (!ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, diagnostics, options, null, snippets)
                .call()) {
            throw new AssertionError(diagnostics.getDiagnostics().stream()
                    .filter(found -> found.getKind() == Diagnostic.Kind.ERROR)
                    .map(CompiledSnippets::describe)
                    .collect(Collectors.joining("\n")));
        }
    }

    private static String describe(Diagnostic<? extends JavaFileObject> error) {
        String page = error.getSource() instanceof Snippet snippet ? snippet.page : "javac";
        return page + ":" + error.getLineNumber() + ": " + error.getMessage(Locale.ROOT);
    }

    void run(Snippet snippet) throws IOException, ReflectiveOperationException {
        try (var loader = new URLClassLoader(
                        new URL[] {classes.toUri().toURL()}, getClass().getClassLoader());
                var arena = SliceArena.ofConfined()) {
            loader.setDefaultAssertionStatus(true);
            Method run = loader.loadClass(snippet.className()).getDeclaredMethod("run", SliceArena.class);
            run.setAccessible(true);
            run.invoke(null, arena);
        } catch (InvocationTargetException e) {
            throw new AssertionError("the block at " + snippet + " threw " + e.getCause(), e.getCause());
        }
    }
}
