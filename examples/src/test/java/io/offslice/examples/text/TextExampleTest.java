package io.offslice.examples.text;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.examples.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TextExampleTest {
    private static final String TEXT = "naïveté café\n\n日本語 😀\nend\n";
    private static final String BOM = "\uFEFF";
    private static final long LIMIT = 64L << 20;

    @TempDir
    Path directory;

    static Stream<String> waysToSaveTheText() {
        return Stream.of(TEXT, TEXT.strip(), TEXT.replace("\n", "\r\n"), TEXT.replace("\n", "\r"), BOM + TEXT);
    }

    @ParameterizedTest
    @MethodSource("waysToSaveTheText")
    void findsTheSameLinesAndWords(String text) throws IOException {
        assertPrints(
                text,
                text.getBytes(UTF_8).length + " bytes, 4 lines, 5 words",
                "line 3: \"日本語 😀\"",
                "longest line, of 15 bytes: \"naïveté café\"",
                "word 3: \"日本語\"",
                "longest word, of 9 bytes: \"naïveté\"");
    }

    @Test
    void anEmptyFileHasNothing() throws IOException {
        assertPrints("", "0 bytes, 0 lines, 0 words");
        assertPrints(BOM, "3 bytes, 0 lines, 0 words");
    }

    @Test
    void printsEachGrowth() throws IOException {
        assertPrints("x".repeat(2000), " +1 +0 +512 +512", " +2 +512 +1,280 +1,280");
    }

    @Test
    void aQuoteIsCutBetweenCharactersAndCannotSteerTheTerminal() throws IOException {
        assertPrints("\u001B" + "😀".repeat(100), "line 1: \"?" + "😀".repeat(59) + "...\"");
    }

    @Test
    void theHeapTakesFarLessThanTheText() throws IOException {
        String text = "a few words on each line\n".repeat(200_000);
        String heap = run(save(text.getBytes(UTF_8)), LIMIT).out().stream()
                .filter(line -> line.startsWith("heap"))
                .findAny()
                .orElseThrow();
        assertTrue(Long.parseLong(heap.replaceAll("\\D", "")) < text.length() / 5, heap);
    }

    @Test
    void whatCannotBeOpenedGetsOneLine() {
        assertFails(directory.resolve("missing"), LIMIT, "example: cannot open .*missing \\(.+\\)");
        assertFails(directory, LIMIT, "example: cannot open .* \\(.+\\)");
    }

    @Test
    void utf16IsRefusedRatherThanMiscounted() throws IOException {
        for (byte[] bytes : List.of(TEXT.getBytes(UTF_16), (BOM + TEXT).getBytes(UTF_16LE))) {
            assertFails(save(bytes), LIMIT, "example: .*: the text is UTF-16; save it as UTF-8");
        }
    }

    @Test
    void aFileOverTheLimitGetsOneLine() throws IOException {
        assertFails(save(new byte[2 << 20]), 1 << 20, "example: .* does not fit in memory: .*");
    }

    /** Each line is the text itself or a pattern for it, as in {@code assertLinesMatch}. */
    private void assertPrints(String text, String... lines) throws IOException {
        Output output = run(save(text.getBytes(UTF_8)), LIMIT);
        assertEquals(List.of(), output.err());
        assertEquals(0, output.status());
        assertLinesMatch(
                Stream.of(List.of(">> any >>"), List.of(lines), List.of(">> any >>"))
                        .flatMap(List::stream),
                output.out().stream());
        assertTrue(
                output.out().getLast().contains(": 0 live blocks, 0 live bytes"),
                output.out().getLast());
    }

    private static void assertFails(Path file, long limit, String pattern) {
        Output output = run(file, limit);
        assertLinesMatch(List.of(pattern), output.err());
        assertEquals(List.of(), output.out());
        assertEquals(1, output.status());
    }

    private Path save(byte[] bytes) throws IOException {
        return Files.write(directory.resolve("text.txt"), bytes);
    }

    private static Output run(Path file, long limit) {
        return Output.of((out, err) -> TextExample.run(new String[] {file.toString()}, limit, out, err));
    }
}
