package io.offslice.bench.prepare;

import io.offslice.ByteSlice;
import io.offslice.Bytes;
import io.offslice.SliceArena;
import io.offslice.Strconv;
import java.lang.foreign.Arena;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Shows the methods for text what their benchmarks do not: arrays, empty and long ranges, the end of memory and bad input. */
final class TextUsage {
    private static final int ROUNDS = 300;
    private static final List<String> TEXTS = List.of(
            "", "7", "-12", "1234x", "0.25", "1e-7", "99999999999999999999", "9007199254740993", "a".repeat(200));

    private TextUsage() {}

    static void run() {
        try (Arena memory = Arena.ofConfined();
                SliceArena arena = SliceArena.ofConfined()) {
            for (int i = 0; i < ROUNDS * TEXTS.size(); i++) {
                byte[] text = TEXTS.get(i % TEXTS.size()).getBytes(StandardCharsets.US_ASCII);
                try (ByteSlice s = i % 2 == 0
                        ? ByteSlice.nil(arena)
                        : ByteSlice.wrap(arena, memory.allocate(Long.BYTES + text.length))) {
                    // Wrapped, the text ends where its memory does, as the last field of a mapped file would.
                    use(s.reslice(0, 0).appendLong(0).appendAll(text).reslice(Long.BYTES), text);
                    Strconv.appendLong(s, i);
                }
            }
        }
    }

    private static void use(ByteSlice s, byte[] text) {
        long len = s.len();
        Bytes.equal(s, 0, len, text);
        Bytes.equal(s, 0, len, s, 0, len);
        Bytes.compare(s, len / 2, len, text);
        Bytes.compare(s, 0, len, s, len / 2, len);
        Bytes.hash(s, 0, len, len);
        Bytes.indexOf(s, 0, len, (byte) '9');
        Bytes.indexOf(s, 0, len, text);
        Bytes.lastIndexOf(s, 0, len, text);
        tolerate(() -> Bytes.hash(s, 0, len + 1, 0));
        tolerate(() -> Strconv.parseLong(s, 0, len));
        tolerate(() -> Strconv.parseDouble(s, 0, len));
    }

    private static void tolerate(Runnable call) {
        try {
            call.run();
        } catch (NumberFormatException | IndexOutOfBoundsException expected) {
            // The JIT has now seen this path taken, which was the purpose.
        }
    }
}
