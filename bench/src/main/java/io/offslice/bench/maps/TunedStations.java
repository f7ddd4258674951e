package io.offslice.bench.maps;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LongSummaryStatistics;
import java.util.Map;

/**
 * The stations job with the tricks of the challenge's entries: a word at a time, a table that never grows, and a number
 * parsed with no branch. Like them it checks nothing, and needs few names, and temperatures from -99.9 to 99.9.
 */
final class TunedStations {
    private static final ValueLayout.OfLong WORD = ValueLayout.JAVA_LONG_UNALIGNED.withOrder(LITTLE_ENDIAN);
    private static final long ONES = 0x0101_0101_0101_0101L;
    private static final int BUFFER = 64 << 10;
    private static final int SLOT_BITS = 13;

    // A slot is a name's first two words, a hash of the others, and its totals. It is free while its count is 0.
    private static final int FIRST = 0;
    private static final int SECOND = 1;
    private static final int REST = 2;
    private static final int MIN = 3;
    private static final int MAX = 4;
    private static final int SUM = 5;
    private static final int COUNT = 6;
    private static final int SLOT = 8;

    private final long[] slots = new long[SLOT << SLOT_BITS];
    private final Map<Integer, String> names = new HashMap<>();

    private TunedStations() {}

    static String summarise(Path file) throws IOException {
        TunedStations stations = new TunedStations();
        try (Arena arena = Arena.ofConfined();
                FileChannel in = FileChannel.open(file)) {
            MemorySegment text = arena.allocate(BUFFER + 2L * Long.BYTES, Long.BYTES);
            ByteBuffer buffer = text.asSlice(0, BUFFER).asByteBuffer();
            while (in.read(buffer) >= 0) {
                int end = buffer.position();
                while (end > 0 && buffer.get(end - 1) != '\n') {
                    end--;
                }
                stations.addLines(text, end);
                buffer.flip().position(end).compact();
            }
        }
        Map<String, LongSummaryStatistics> totals = new HashMap<>();
        long[] slots = stations.slots;
        stations.names.forEach((slot, name) -> totals.put(
                name,
                new LongSummaryStatistics(
                        slots[slot + COUNT], slots[slot + MIN], slots[slot + MAX], slots[slot + SUM])));
        return StationsWork.format(totals);
    }

    private void addLines(MemorySegment text, long end) {
        for (long at = 0; at < end; ) {
            long first = text.get(WORD, at);
            long second = text.get(WORD, at + Long.BYTES);
            long inFirst = semicolons(first);
            long inSecond = semicolons(second);
            long rest = 0;
            long length;
            if ((inFirst | inSecond) != 0) {
                int firstBytes = Long.numberOfTrailingZeros(inFirst) >> 3;
                long goesOn = -(firstBytes >> 3);
                first &= inFirst ^ (inFirst - 1);
                second &= (inSecond ^ (inSecond - 1)) & goesOn;
                length = firstBytes + ((Long.numberOfTrailingZeros(inSecond) >> 3) & goesOn);
            } else {
                for (length = 2 * Long.BYTES; text.get(ValueLayout.JAVA_BYTE, at + length) != ';'; length++) {
                    rest = rest * 257 + text.get(ValueLayout.JAVA_BYTE, at + length);
                }
            }
            int slot = (int) (((first + 31 * second + rest) * 0x9E37_79B9_7F4A_7C15L) >>> -SLOT_BITS) * SLOT;
            while (slots[slot + FIRST] != first || slots[slot + SECOND] != second || slots[slot + REST] != rest) {
                if (slots[slot + COUNT] == 0) {
                    claim(slot, first, second, rest, text.asSlice(at, length));
                } else {
                    slot = (slot + SLOT) & (slots.length - 1);
                }
            }
            // Of a sign, a digit and a point, only a digit has bit 4. The shift puts the point in byte 3.
            long number = text.get(WORD, at + length + 1);
            int point = Long.numberOfTrailingZeros(~number & 0x1010_1000L) >> 3;
            long minus = (~number << 59) >> 63;
            long digits = (number & ~(minus & 0xFF)) << ((3 - point) * Byte.SIZE);
            long size = ((digits >> 8) & 15) * 100 + ((digits >> 16) & 15) * 10 + ((digits >> 32) & 15);
            long tenths = (size ^ minus) - minus;
            slots[slot + MIN] = Math.min(slots[slot + MIN], tenths);
            slots[slot + MAX] = Math.max(slots[slot + MAX], tenths);
            slots[slot + SUM] += tenths;
            slots[slot + COUNT]++;
            at += length + point + 4;
        }
    }

    private void claim(int slot, long first, long second, long rest, MemorySegment name) {
        slots[slot + FIRST] = first;
        slots[slot + SECOND] = second;
        slots[slot + REST] = rest;
        slots[slot + MIN] = Long.MAX_VALUE;
        slots[slot + MAX] = Long.MIN_VALUE;
        names.put(slot, new String(name.toArray(ValueLayout.JAVA_BYTE), UTF_8));
    }

    /** The lowest bit that is set is the high bit of the first semicolon. */
    private static long semicolons(long word) {
        long differences = word ^ (';' * ONES);
        return (differences - ONES) & ~differences & (ONES << 7);
    }
}
