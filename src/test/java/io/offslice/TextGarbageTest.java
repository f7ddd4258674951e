package io.offslice;

import static io.offslice.Placed.latin1;

import io.offslice.testing.Garbage;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class TextGarbageTest {
    @Test
    void rangesNumbersAndVarintsMakeNone() {
        Garbage.assertNone(Workloads.class);
    }

    public static final class Workloads implements Garbage.Workloads {
        @Override
        public void define(SliceArena arena, BiConsumer<String, Runnable> measure) {
            // Runs that are one byte too short drive a search to its last resort.
            ByteSlice text = ByteSlice.nil(arena).appendUtf8(("a".repeat(39) + "é").repeat(10));
            long len = text.len();
            for (byte[] other : List.of(latin1("a"), latin1("aaaab"), latin1("a".repeat(40)))) {
                measure.accept("compare", () -> {
                    Bytes.equal(text, 0, other.length, other);
                    Bytes.compare(text, 0, len, text, 41, len);
                    Bytes.equalFoldAscii(text, 0, other.length, other);
                    Bytes.hasSuffix(text, 0, len, other);
                    Bytes.hash(text, 0, other.length, 1);
                    Bytes.validUtf8(text, 0, len);
                });
                measure.accept("search", () -> {
                    Bytes.indexOf(text, 0, len, other);
                    Bytes.lastIndexOf(text, 0, len, other);
                    Bytes.indexOfAny(text, 0, len, other);
                    Bytes.indexOf(text, 0, len, (byte) 0);
                    Bytes.lastIndexOf(text, 0, len, (byte) 0);
                    Bytes.count(text, 0, len, (byte) 0);
                });
            }
            ByteSlice s = ByteSlice.nil(arena);
            for (String number : List.of("12.5", "-1.2345678901234567e-300", "9007199254740993.0000000001", "Inf")) {
                measure.accept(number, () -> Strconv.parseDouble(s.release().appendUtf8(number), 0, s.len()));
            }
            for (long value : new long[] {-7, 123_456, Long.MIN_VALUE}) {
                measure.accept("long", () -> Strconv.parseLong(Strconv.appendLong(s.release(), value), 0, s.len()));
                measure.accept(
                        "fixed", () -> Strconv.parseFixed(Strconv.appendFixed(s.release(), value, 4), 0, s.len(), 4));
                measure.accept("varint", () -> Varints.getSigned(Varints.appendSigned(s.release(), value), 0));
            }
        }
    }
}
