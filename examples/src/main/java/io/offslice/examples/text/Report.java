package io.offslice.examples.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.FormatMethod;
import io.offslice.ByteSlice;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import java.io.PrintStream;
import java.lang.foreign.ValueLayout;
import java.util.Locale;

/** Prints what the text example found. */
final class Report {
    /** Characters quoted from a line or a word, so that a row fits a terminal. */
    private static final int QUOTED = 60;

    /** The most bytes that UTF-8 spends on a character. */
    private static final int MAX_CHARACTER_BYTES = 4;

    private final SliceArena arena;
    private final PrintStream out;

    Report(SliceArena arena, PrintStream out) {
        this.arena = arena;
        this.out = out;
    }

    void growths(LongSlice growths) {
        row("%6s %15s %15s %15s", "growth", "len", "new cap", "size class");
        for (long i = 0; i < growths.len(); i += 2) {
            long cap = growths.get(i + 1);
            row("%6d %,15d %,15d %,15d", i / 2 + 1, growths.get(i), cap, SliceArena.sizeClass(cap));
        }
        out.println();
    }

    void text(IndexedText text) {
        row("%,d bytes, %,d lines, %,d words", text.bytes.len(), text.lines.count(), text.words.count());
        samples("line", text.lines);
        samples("word", text.words);
        out.println();
    }

    void arena(String when) {
        var stats = arena.stats();
        row(
                "arena %s: %,d live blocks, %,d live bytes, %,d reserved bytes",
                when, stats.liveBlocks(), stats.liveBytes(), stats.reservedBytes());
    }

    void heap(long bytes) {
        row("heap allocated to read and index, the arena's own metadata included: %,d bytes", bytes);
    }

    private void samples(String name, TokenIndex index) {
        if (index.count() > 0) {
            try (ByteSlice view = ByteSlice.nil(arena)) {
                long middle = index.count() / 2;
                row("%s %,d: %s", name, middle + 1, quote(index.get(middle, view)));
                row("longest %s, of %,d bytes: %s", name, index.longest(view).len(), quote(view));
            }
        }
    }

    private static String quote(ByteSlice view) {
        long shown = Math.min(view.len(), (QUOTED + 1) * MAX_CHARACTER_BYTES);
        String text = new String(view.asSegment().asSlice(0, shown).toArray(ValueLayout.JAVA_BYTE), UTF_8);
        if (text.codePointCount(0, text.length()) > QUOTED) {
            text = text.substring(0, text.offsetByCodePoints(0, QUOTED)) + "...";
        }
        return '"' + printable(text) + '"';
    }

    /** Replaces control characters, which a terminal would act on. */
    static String printable(String text) {
        return text.replace('\t', ' ').replaceAll("\\p{Cc}", "?");
    }

    @FormatMethod
    private void row(String format, Object... values) {
        out.println(String.format(Locale.ROOT, format, values));
    }
}
