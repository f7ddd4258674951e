package io.offslice.bench.text;

import static io.offslice.bench.plan.Entrant.OFFSLICE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.offslice.Bytes;
import io.offslice.bench.plan.Area;
import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Row;
import io.offslice.bench.plan.TimedRow;
import java.util.SplittableRandom;
import java.util.function.Function;

/** Search from the start of each field, with the rest of the buffer as its range. */
final class SearchRows {
    private static final Entrant NETTY = Entrant.peer("Netty");
    private static final Entrant STRING = Entrant.peer("`String.indexOf`");
    private static final Entrant BY_HAND = Entrant.limit("A loop of `get`");

    /** Far searches in a batch. They pass about as many bytes as a batch of near ones. */
    private static final int FEW = 128;

    private SearchRows() {}

    static void addTo(Area area) {
        area.target(
                "`indexOf` of a byte, near and far",
                1,
                1,
                single(area, "near", Text.FIELDS, 0, 32),
                single(area, "far", FEW, 500, 4000));
        Function<SplittableRandom, String> line = random -> Records.letters(random, 0, 32);
        sequence(area, "near", "a line's end within 32 bytes", Text.FIELDS, "\r\n", line)
                .with(
                        BY_HAND,
                        () -> new Records(Text.FIELDS, line.andThen(text -> text + "\r\n"))
                                .work(SearchRows::lineEndByHand));
        sequence(
                area,
                "far",
                "a word after 500 to 4,000 letters",
                FEW,
                "content-type",
                random -> Records.letters(random, 500, 4000));
        sequence(
                area,
                "coin",
                "16 bytes after 500 to 4,000 random bytes of two values",
                FEW,
                "abbabaabbaababba",
                SearchRows::tosses);
        area.target(
                "`indexOf` of `{0, 0, 0, 1}` in zeroes",
                1,
                1,
                sequence(
                        area,
                        "zeroes",
                        "`{0, 0, 0, 1}` after 500 to 4,000 zeroes",
                        FEW,
                        "\0\0\0\1",
                        random -> "\0".repeat(random.nextInt(500, 4001))));
    }

    private static String tosses(SplittableRandom random) {
        StringBuilder tosses = new StringBuilder();
        random.ints(random.nextInt(500, 4001), 'a', 'c').forEach(tosses::appendCodePoint);
        return tosses.toString();
    }

    private static Row single(Area area, String id, int count, int least, int most) {
        Function<SplittableRandom, String> field = random -> Records.letters(random, least, most);
        return area.timed("byte-" + id, "Find a byte after " + least + " to " + most + " others", count)
                .with(OFFSLICE, () -> new Records(count, field).work(SearchRows::ourByte))
                .with(NETTY, () -> new Records(count, field).work(SearchRows::nettyByte));
    }

    private static TimedRow sequence(
            Area area, String id, String what, int count, String sought, Function<SplittableRandom, String> before) {
        Function<SplittableRandom, String> field = before.andThen(text -> text + sought);
        byte[] bytes = sought.getBytes(ISO_8859_1);
        return area.timed("sequence-" + id, "Find " + what, count)
                .with(OFFSLICE, () -> new Records(count, field).work(r -> ourSequence(r, bytes)))
                .with(STRING, () -> new Records(count, field).work(r -> stringSequence(r, sought)));
    }

    private static long ourByte(Records r) {
        long sum = 0;
        for (int i = 0; i < r.count; i++) {
            sum += Bytes.indexOf(r.slice, r.from(i), r.array.length, Records.END);
        }
        return sum;
    }

    private static long nettyByte(Records r) {
        long sum = 0;
        for (int i = 0; i < r.count; i++) {
            sum += r.netty.indexOf(r.from(i), r.array.length, Records.END);
        }
        return sum;
    }

    private static long ourSequence(Records r, byte[] sought) {
        long sum = 0;
        for (int i = 0; i < r.count; i++) {
            sum += Bytes.indexOf(r.slice, r.from(i), r.array.length, sought);
        }
        return sum;
    }

    private static long stringSequence(Records r, String sought) {
        long sum = 0;
        for (int i = 0; i < r.count; i++) {
            sum += r.string.indexOf(sought, r.from(i));
        }
        return sum;
    }

    private static long lineEndByHand(Records r) {
        long sum = 0;
        for (int i = 0; i < r.count; i++) {
            long at = r.from(i);
            while (r.slice.get(at) != '\r' || r.slice.get(at + 1) != '\n') {
                at++;
            }
            sum += at;
        }
        return sum;
    }
}
