package io.offslice.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.offslice.harness.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class DocSnippetsTest {
    /** Only there to end a snippet that hangs. */
    private static final Duration TIMEOUT = Duration.ofMinutes(2);

    @TempDir
    Path classes;

    @TestFactory
    Stream<DynamicTest> everySnippetCompilesAndRuns() throws IOException {
        List<Snippet> snippets = new ArrayList<>();
        for (Path directory : List.of(Checkout.ROOT, Checkout.ROOT.resolve("docs"))) {
            try (var pages = Files.newDirectoryStream(directory, "*.md")) {
                for (Path page : pages) {
                    snippets.addAll(
                            Snippet.extract(Checkout.ROOT.relativize(page).toString(), Files.readString(page)));
                }
            }
        }
        assertFalse(snippets.isEmpty(), "found no snippet");
        var compiled = new CompiledSnippets(snippets, classes);
        return snippets.stream()
                .map(snippet -> dynamicTest(
                        snippet.toString(), () -> assertTimeoutPreemptively(TIMEOUT, () -> compiled.run(snippet))));
    }

    @Test
    void aFalseAssertionFailsAtItsLineOfThePage() {
        List<Snippet> snippets = Snippet.extract("page.md", """
                ```text
                not Java
                ```
                ```java
                import java.math.BigInteger;
                try (var arena = SliceArena.ofShared()) {
                    assert LongSlice.of(arena, BigInteger.ONE.longValue()).len() == 2;
                }
                ```
                """);
        var compiled = new CompiledSnippets(snippets, classes);
        AssertionError error = assertThrows(AssertionError.class, () -> compiled.run(snippets.getFirst()));
        assertEquals(7, error.getCause().getStackTrace()[0].getLineNumber());
    }

    @Test
    void aCompileErrorNamesItsPageAndLine() {
        List<Snippet> snippets = Snippet.extract("page.md", "Text\n\n```java\narena.noSuchMethod();\n```\n");
        String message = assertThrows(AssertionError.class, () -> new CompiledSnippets(snippets, classes))
                .getMessage();
        assertTrue(message.startsWith("page.md:4: "), message);
    }
}
