package io.offslice.log;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteSlice;
import io.offslice.Bytes;
import io.offslice.BytesMap;
import io.offslice.SliceArena;
import io.offslice.SliceLog;
import io.offslice.Strconv;
import io.offslice.Varints;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Closing cuts the file, so the page after a view's last is mapped and gone. Nothing may read on into it. */
class LastPageTest {
    /** Bytes. A whole number of pages on every system. */
    private static final int PAGES = 64 << 10;

    private static final byte[] ABSENT = "xy".getBytes(US_ASCII);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 6, 7, 15, 30})
    void everyShortRangeAtTheEndGivesWhatACopyGives(int spare, @TempDir Path directory) throws IOException {
        try (SliceArena arena = SliceArena.ofConfined();
                BytesMap map = BytesMap.make(arena)) {
            ByteSlice copy = ByteSlice.nil(arena).appendUtf8("7".repeat(3 * PAGES - Logs.HEADER - spare));
            ByteSlice view = ByteSlice.nil(arena);
            try (SliceLog log = SliceLog.open(directory.resolve("a.log"), copy)) {
                log.view(view, 0, log.append(copy));
            }
            for (long from = copy.len() - 40; from < copy.len(); from++) {
                map.put(copy, from, copy.len(), from);
                assertEquals(resultsOf(copy, copy, from, map), resultsOf(view, copy, from, map));
                assertTrue(Bytes.equal(view, from, view.len(), copy, from, copy.len()));
            }
        }
    }

    private static List<Object> resultsOf(ByteSlice s, ByteSlice other, long from, BytesMap map) {
        long to = s.len();
        long number = Math.max(from, to - 15);
        return List.of(
                Strconv.parseLong(s, number, to),
                Strconv.parseDouble(s, from, to),
                Strconv.parseFixed(s, number, to, 1),
                Varints.getUnsigned(s, from),
                Varints.sizeAt(s, from),
                Bytes.indexOf(s, from, to, (byte) 'x'),
                Bytes.indexOf(s, from, to, ABSENT),
                Bytes.lastIndexOf(s, from, to, (byte) 'x'),
                Bytes.lastIndexOf(s, from, to, ABSENT),
                Bytes.indexOfAny(s, from, to, ABSENT),
                Bytes.count(s, from, to, (byte) '7'),
                Bytes.compare(s, from, to, other, from, to),
                Bytes.equalFoldAscii(s, from, to, other, from, to),
                Bytes.hash(s, from, to, 1),
                Bytes.validUtf8(s, from, to),
                s.getUtf8(from, to),
                map.get(s, from, to, -1));
    }
}
