package io.offslice.examples.text;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import io.offslice.SliceArena;
import io.offslice.examples.Output;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class IndexExampleTest {
    private static final String TEXT = "café au lait café\n\nthé au lait\nlait\u00A0日本語\tcafé\n";
    private static final long LIMIT = 2 << 20;

    @TempDir
    Path directory;

    static Stream<String> waysToSaveTheText() {
        return Stream.of(TEXT, TEXT.strip(), TEXT.replace("\n", "\r\n"), TEXT.replace("\n", "\r"), "\uFEFF" + TEXT);
    }

    @ParameterizedTest
    @MethodSource("waysToSaveTheText")
    void findsTheLinesThatHaveAllTheWords(String text) throws IOException {
        assertLinesMatch(
                List.of(
                        "indexed 4 lines, with 5 different words",
                        "saved 200 bytes, and loaded them as 5 views .*",
                        "lines with all the words: 2",
                        "1",
                        "4"),
                index(text.getBytes(UTF_8), "lait", "café").out());
    }

    @ParameterizedTest
    @MethodSource("waysToSaveTheText")
    void aReadMayEndAtAnyByte(String text) throws IOException {
        var trickle = new ByteArrayInputStream(text.getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] target, int index, int most) {
                return super.read(target, index, 1);
            }

            @Override
            public synchronized int available() {
                return 0;
            }
        };
        try (var arena = SliceArena.ofConfined();
                var scope = arena.newScope()) {
            var index = new InvertedIndex(scope);
            assertEquals(4, new WordReader(scope, index).readAll(Channels.newChannel(trickle)));
            assertEquals("[1 4]", index.linesWithAll(List.of("café", "lait")).toString());
        }
    }

    @Test
    void aMissingWordOrAnEmptyFileHasNoLines() throws IOException {
        String none = "lines with all the words: 0";
        assertEquals(none, index(TEXT.getBytes(UTF_8), "lait", "Café").out().getLast());
        assertEquals(none, index(new byte[0], "lait").out().getLast());
    }

    @Test
    void aLineMayBeLargerThanTheArena() throws IOException {
        byte[] text = ("again-and-again ".repeat((int) LIMIT / 8) + "end").getBytes(UTF_8);
        assertEquals("1", index(text, "end", "again-and-again").out().getLast());
    }

    @Test
    void whatCannotBeIndexedGetsOneLine() throws IOException {
        assertFails(1, "index: .*: the text is UTF-16; save it as UTF-8", index(TEXT.getBytes(UTF_16), "au"));
        assertFails(2, "index: expected a file and at least one word", index(new byte[0]));
        assertFails(2, "index: \"au lait\" is not one word.*", index(new byte[0], "au lait"));
        String numbers = IntStream.range(0, 100_000).mapToObj(Integer::toString).collect(Collectors.joining(" "));
        assertFails(1, "index: .* does not fit in memory: .*", index(numbers.getBytes(UTF_8), "1"));
    }

    private static void assertFails(int status, String message, Output output) {
        assertEquals(status, output.status());
        assertLinesMatch(List.of(message), output.err());
    }

    private Output index(byte[] text, String... words) throws IOException {
        String file = Files.write(directory.resolve("text"), text).toString();
        String[] args = Stream.concat(Stream.of(file), Stream.of(words)).toArray(String[]::new);
        return Output.of((out, err) -> IndexExample.run(args, LIMIT, out, err));
    }
}
