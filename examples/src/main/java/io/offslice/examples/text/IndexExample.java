package io.offslice.examples.text;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.sun.management.ThreadMXBean;
import io.offslice.ByteSlice;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.foreign.Arena;
import java.lang.management.ManagementFactory;
import java.nio.channels.FileChannel;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Builds an inverted index of a text file, saves it, loads it as views of the mapped file, and searches that. */
public final class IndexExample {
    private static final Pattern WORD = Pattern.compile("\\P{IsWhite_Space}+");

    private IndexExample() {}

    public static void main(String[] args) {
        System.exit(run(args, FileCommand.limit(), System.out, System.err));
    }

    static int run(String[] args, long limit, PrintStream out, PrintStream err) {
        if (args.length < 2) {
            err.println("index: expected a file and at least one word");
            return 2;
        }
        List<String> words = List.of(args).subList(1, args.length);
        for (String word : words) {
            if (!WORD.matcher(word).matches()) {
                err.println("index: \"" + Report.printable(word) + "\" is not one word; give each as its own argument");
                return 2;
            }
        }
        return FileCommand.run("index", args[0], err, () -> {
            try (var input = new FileInputStream(args[0]);
                    var saved =
                            FileChannel.open(Files.createTempFile("offslice", ".index"), READ, WRITE, DELETE_ON_CLOSE);
                    var arena = SliceArena.builder().limit(limit).build()) {
                build(arena, input.getChannel(), saved, out);
                search(arena, saved, words, out);
            }
        });
    }

    private static void build(SliceArena arena, ReadableByteChannel text, FileChannel saved, PrintStream out)
            throws IOException {
        try (var scope = arena.newScope()) {
            var index = new InvertedIndex(scope);
            long lines = new WordReader(scope, index).readAll(text);
            index.save(saved);
            out.printf(Locale.ROOT, "indexed %,d lines, with %,d different words%n", lines, index.words());
        }
    }

    private static void search(SliceArena arena, FileChannel saved, List<String> words, PrintStream out)
            throws IOException {
        var threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        try (var mapping = Arena.ofConfined();
                var scope = arena.newScope()) {
            var file = ByteSlice.wrap(scope, saved.map(FileChannel.MapMode.READ_ONLY, 0, saved.size(), mapping));
            long before = threads.getCurrentThreadAllocatedBytes();
            var index = InvertedIndex.load(scope, file);
            long heap = threads.getCurrentThreadAllocatedBytes() - before;
            out.printf(
                    Locale.ROOT,
                    "saved %,d bytes, and loaded them as %,d views with %,d bytes of heap%n",
                    file.len(),
                    index.words(),
                    heap);
            LongSlice found = index.linesWithAll(words);
            out.printf(Locale.ROOT, "lines with all the words: %,d%n", found.len());
            for (long i = 0; i < found.len(); i++) {
                out.println(found.get(i));
            }
        }
    }
}
