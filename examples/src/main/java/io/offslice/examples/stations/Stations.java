package io.offslice.examples.stations;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.offslice.ByteSlice;
import io.offslice.Bytes;
import io.offslice.BytesMap;
import io.offslice.SliceArena;
import io.offslice.SliceScope;
import io.offslice.Strconv;
import io.offslice.StructField;
import io.offslice.StructSlice;
import java.io.IOException;
import java.lang.foreign.MemoryLayout;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;

/**
 * The job of the One Billion Row Challenge: reads lines of {@code name;temperature}, and writes each name's minimum,
 * mean and maximum. A map turns a name into a row of totals, straight from the buffer, so a line makes no garbage.
 */
public final class Stations {
    /** Bytes. A longer line is an error, so memory depends on the names alone. */
    private static final int BUFFER = 64 << 10;

    /** Temperatures are kept in tenths. */
    private static final int SCALE = 1;

    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

    private static final MemoryLayout TOTALS = MemoryLayout.structLayout(
            JAVA_LONG.withName("min"),
            JAVA_LONG.withName("max"),
            JAVA_LONG.withName("sum"),
            JAVA_LONG.withName("count"),
            JAVA_LONG.withName("nameFrom"),
            JAVA_LONG.withName("nameTo"));
    private static final StructField.OfLong MIN = StructField.ofLong(TOTALS, "min");
    private static final StructField.OfLong MAX = StructField.ofLong(TOTALS, "max");
    private static final StructField.OfLong SUM = StructField.ofLong(TOTALS, "sum");
    private static final StructField.OfLong COUNT = StructField.ofLong(TOTALS, "count");
    private static final StructField.OfLong NAME_FROM = StructField.ofLong(TOTALS, "nameFrom");
    private static final StructField.OfLong NAME_TO = StructField.ofLong(TOTALS, "nameTo");

    private final BytesMap rows;
    private final StructSlice totals;
    private final ByteSlice names;
    private final ByteSlice text;
    private long line = 1;

    private Stations(SliceScope scope) {
        rows = BytesMap.make(scope);
        totals = StructSlice.nil(scope, TOTALS);
        names = ByteSlice.nil(scope);
        text = ByteSlice.make(scope, 0, 2 * BUFFER);
    }

    /**
     * Writes a line of {@code name=min/mean/max} for each name, in the order of their bytes.
     *
     * @throws IllegalArgumentException for a malformed line, with its number; nothing has been written
     */
    public static void summarise(SliceArena arena, ReadableByteChannel in, WritableByteChannel out) throws IOException {
        try (SliceScope scope = arena.newScope()) {
            Stations stations = new Stations(scope);
            stations.read(in);
            stations.write(out);
        }
    }

    private void read(ReadableByteChannel in) throws IOException {
        try {
            while (text.readFrom(in) >= 0) {
                require(text.discardFront(addLines()).len() <= BUFFER, "it has no end within 64 KiB");
            }
            text.append('\n');
            addLines();
        } catch (IllegalArgumentException | ArithmeticException e) {
            throw new IllegalArgumentException(
                    "line " + line + ": " + e.getMessage()
                            + "; expected lines like Oslo;-4.5, each ending in LF or CRLF",
                    e);
        }
    }

    /** Adds the whole lines in the buffer, and returns where the rest starts. */
    private long addLines() {
        long len = text.len();
        long from = line == 1 && Bytes.hasPrefix(text, 0, len, BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length : 0;
        for (long end; (end = Bytes.indexOf(text, from, len, (byte) '\n')) >= 0; from = end + 1, line++) {
            addLine(from, end);
        }
        return from;
    }

    private void addLine(long from, long end) {
        // The temperature is short, so the search from the line's end takes one step.
        long semicolon = Bytes.lastIndexOf(text, from, end, (byte) ';');
        if (semicolon < 0) {
            require(trimEnd(from, end) == from, "there is no semicolon");
            return;
        }
        long tenths = parseTemperature(semicolon + 1, end);
        long row = rows.get(text, from, semicolon, -1);
        add(row >= 0 ? row : addSpelling(from, semicolon), tenths);
    }

    /** A semicolon comes before the range and a newline after it, so both its ends can be read even if it is empty. */
    private long parseTemperature(long from, long to) {
        if (isBlank(from) || isBlank(to - 1)) {
            to = trimEnd(from, to);
            from = trimStart(from, to);
        }
        return Strconv.parseFixed(text, from, to, SCALE);
    }

    private void add(long row, long tenths) {
        if (tenths < MIN.get(totals, row)) {
            MIN.set(totals, row, tenths);
        }
        if (tenths > MAX.get(totals, row)) {
            MAX.set(totals, row, tenths);
        }
        SUM.set(totals, row, Math.addExact(SUM.get(totals, row), tenths));
        COUNT.set(totals, row, COUNT.get(totals, row) + 1);
    }

    /** Maps a name, with any blanks around it, to its row. So each spelling is trimmed and checked only once. */
    private long addSpelling(long from, long to) {
        long row = rowOf(trimStart(from, to), trimEnd(from, to));
        rows.put(text, from, to, row);
        return row;
    }

    private long rowOf(long from, long to) {
        require(from < to, "there is no name");
        require(Bytes.count(text, from, to, (byte) ';') == 0, "there is more than one semicolon");
        require(Bytes.validUtf8(text, from, to), "the name is not UTF-8");
        long row = rows.putIfAbsent(text, from, to, totals.len());
        if (row == totals.len()) {
            MIN.set(totals, totals.appendZero(), Long.MAX_VALUE);
            MAX.set(totals, row, Long.MIN_VALUE);
            NAME_FROM.set(totals, row, names.len());
            NAME_TO.set(totals, row, names.appendRange(text, from, to).len());
        }
        return row;
    }

    /** Blanks are spaces and control characters, as for {@link String#trim}. */
    private boolean isBlank(long index) {
        return Byte.toUnsignedInt(text.get(index)) <= ' ';
    }

    private long trimStart(long from, long to) {
        while (from < to && isBlank(from)) {
            from++;
        }
        return from;
    }

    private long trimEnd(long from, long to) {
        while (from < to && isBlank(to - 1)) {
            to--;
        }
        return to;
    }

    private void write(WritableByteChannel out) throws IOException {
        totals.sortFunc((a, i, b, j) -> Bytes.compare(
                names, NAME_FROM.get(a, i), NAME_TO.get(a, i), names, NAME_FROM.get(b, j), NAME_TO.get(b, j)));
        text.clear();
        for (long row = 0; row < totals.len(); row++) {
            long sum = SUM.get(totals, row);
            long count = COUNT.get(totals, row);
            // A half rounds up, as in the challenge.
            long mean = Math.floorDiv(sum, count) + (2 * Math.floorMod(sum, count) >= count ? 1 : 0);
            text.appendRange(names, NAME_FROM.get(totals, row), NAME_TO.get(totals, row));
            Strconv.appendFixed(text.append('='), MIN.get(totals, row), SCALE);
            Strconv.appendFixed(text.append('/'), mean, SCALE);
            Strconv.appendFixed(text.append('/'), MAX.get(totals, row), SCALE).append('\n');
        }
        while (!text.isEmpty()) {
            text.discardFront(text.writeTo(out));
        }
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }
}
