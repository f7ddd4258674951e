package io.offslice.docs;

import io.offslice.harness.Library;
import java.net.URI;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.SimpleJavaFileObject;

/** A fenced Java block of a Markdown page, as the source of a class. docs/building.md states the convention. */
final class Snippet extends SimpleJavaFileObject {
    private static final Pattern BLOCK =
            Pattern.compile("^ *```java\\b[^\\n]*\\n(.*?)^ *```", Pattern.MULTILINE | Pattern.DOTALL);
    private static final Pattern IMPORT = Pattern.compile("^ *import [^;\\n]+;", Pattern.MULTILINE);
    private static final List<String> JDK_PACKAGES = List.of(
            "java.io",
            "java.lang.foreign",
            "java.nio",
            "java.nio.channels",
            "java.nio.charset",
            "java.nio.file",
            "java.util",
            "java.util.concurrent",
            "java.util.concurrent.atomic",
            "java.util.function",
            "java.util.stream",
            "java.util.zip");

    final String page;
    final long firstLine;
    private final String body;

    private Snippet(String page, long firstLine, String body) {
        super(URI.create("snippet:///" + page), Kind.SOURCE);
        this.page = page;
        this.firstLine = firstLine;
        this.body = body;
    }

    /** Leaves out the tutorial's whole source files, which {@link TutorialTest} runs. */
    static List<Snippet> extract(String page, String markdown) {
        return BLOCK.matcher(markdown)
                .results()
                .filter(block ->
                        !(page.endsWith("tutorial.md") && block.group(1).startsWith("package ")))
                .map(block -> new Snippet(
                        page, markdown.substring(0, block.start(1)).lines().count() + 1, block.group(1)))
                .toList();
    }

    String className() {
        return page.replaceAll("\\W", "_") + "_" + firstLine;
    }

    /**
     * The wrapping all goes on line 1, so that errors and stack traces give the page's own line numbers. The arena is
     * a field, which a block's own variable of that name hides.
     */
    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        String imports = Stream.concat(
                        Stream.concat(Library.exportedPackages().stream(), JDK_PACKAGES.stream())
                                .map(name -> "import " + name + ".*;"),
                        IMPORT.matcher(body).results().map(line -> line.group()))
                .collect(Collectors.joining());
        return imports + "import static java.lang.foreign.ValueLayout.*;"
                + "class " + className() + " { static SliceArena arena;"
                + "static void run(SliceArena provided) throws Throwable { arena = provided;"
                + "\n".repeat((int) firstLine - 1) + IMPORT.matcher(body).replaceAll("") + "}}";
    }

    @Override
    public String toString() {
        return page + ":" + firstLine;
    }
}
