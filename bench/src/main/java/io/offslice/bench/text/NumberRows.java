package io.offslice.bench.text;

import static io.offslice.bench.plan.Entrant.OFFSLICE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.offslice.ByteSlice;
import io.offslice.Strconv;
import io.offslice.bench.plan.Area;
import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Row;
import io.offslice.bench.plan.Work;
import java.math.BigDecimal;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;

/** Numbers to and from text. */
final class NumberRows {
    private static final Entrant AGRONA = Entrant.peer("Agrona");
    private static final Entrant JDK = Entrant.peer("`Double.parseDouble`");

    private NumberRows() {}

    static void addTo(Area area) {
        // Tags and quantities; then identifiers and times too, a quarter of them negative.
        Function<SplittableRandom, String> small =
                random -> Long.toString(random.nextLong(1L << random.nextInt(1, 20)));
        Function<SplittableRandom, String> any = random ->
                Long.toString((random.nextLong() >>> random.nextInt(1, 64)) * (random.nextInt(4) == 0 ? -1 : 1));
        area.target(
                "`parseLong` and `appendLong`",
                1,
                1,
                parseLong(area, "small", "1 to 6 digits", small),
                parseLong(area, "any", "1 to 19 digits", any),
                appendLong(area, "small", "1 to 6 digits", small),
                appendLong(area, "any", "1 to 19 digits", any));
        area.target(
                "`parseDouble`",
                3,
                3,
                parseDouble(
                        area,
                        "price",
                        "a price",
                        random -> BigDecimal.valueOf(random.nextLong(1L << random.nextInt(7, 27)), random.nextInt(1, 6))
                                .toPlainString()),
                parseDouble(
                        area,
                        "full",
                        "a `double` with all its digits",
                        random -> Double.toString(random.nextGaussian() * Math.pow(10, random.nextInt(-8, 12)))));
    }

    private static Row parseLong(Area area, String id, String what, Function<SplittableRandom, String> number) {
        return area.timed("parse-long-" + id, "Parse " + what, Text.FIELDS)
                .with(OFFSLICE, () -> new Records(Text.FIELDS, number).work(NumberRows::ourParseLong))
                .with(AGRONA, () -> new Records(Text.FIELDS, number).work(NumberRows::agronaParseLong));
    }

    private static Row appendLong(Area area, String id, String what, Function<SplittableRandom, String> number) {
        return area.timed("append-long-" + id, "Write " + what, Text.FIELDS)
                .with(OFFSLICE, () -> writing(number, NumberRows::ourAppendLong))
                .with(AGRONA, () -> writing(number, NumberRows::agronaPutLong));
    }

    private static Row parseDouble(Area area, String id, String what, Function<SplittableRandom, String> number) {
        return area.timed("parse-double-" + id, "Parse " + what, Text.FIELDS)
                .with(OFFSLICE, () -> new Records(Text.FIELDS, number).work(NumberRows::ourParseDouble))
                .with(JDK, () -> new Records(Text.FIELDS, number).work(NumberRows::jdkParseDouble));
    }

    /** Writes the records' numbers over their own text, so there is always room. */
    private static Work writing(Function<SplittableRandom, String> number, ToLongBiFunction<Records, long[]> batch) {
        Records records = new Records(Text.FIELDS, number);
        long[] values = records.string.lines().mapToLong(Long::parseLong).toArray();
        return records.work(r -> batch.applyAsLong(r, values));
    }

    private static long ourParseLong(Records r) {
        long sum = 0;
        for (int i = 0; i < r.count; i++) {
            sum += Strconv.parseLong(r.slice, r.from(i), r.to(i));
        }
        return sum;
    }

    private static long agronaParseLong(Records r) {
        long sum = 0;
        for (int i = 0; i < r.count; i++) {
            sum += r.agrona.parseLongAscii(r.from(i), r.to(i) - r.from(i));
        }
        return sum;
    }

    private static long ourAppendLong(Records r, long[] values) {
        ByteSlice out = r.slice.reslice(0, 0);
        for (long value : values) {
            Strconv.appendLong(out, value);
        }
        return out.len() + out.getLong(out.len() / 2);
    }

    private static long agronaPutLong(Records r, long[] values) {
        int len = 0;
        for (long value : values) {
            len += r.agrona.putLongAscii(len, value);
        }
        return len + r.agrona.getLong(len / 2);
    }

    private static long ourParseDouble(Records r) {
        long sum = 0;
        for (int i = 0; i < r.count; i++) {
            sum += Double.doubleToRawLongBits(Strconv.parseDouble(r.slice, r.from(i), r.to(i)));
        }
        return sum;
    }

    private static long jdkParseDouble(Records r) {
        long sum = 0;
        for (int i = 0; i < r.count; i++) {
            sum += Double.doubleToRawLongBits(
                    Double.parseDouble(new String(r.array, r.from(i), r.to(i) - r.from(i), ISO_8859_1)));
        }
        return sum;
    }
}
