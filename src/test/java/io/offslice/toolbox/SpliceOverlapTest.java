package io.offslice.toolbox;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.offslice.Slice;
import io.offslice.SliceArena;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every insert and replace on a small array whose source lies in that same array. */
class SpliceOverlapTest {
    /** Elements. The slice starts at 1 and its capacity ends one short, so a source can stick out at both ends. */
    private static final int ARRAY = 8;

    private static final int CAP = ARRAY - 2;

    @ParameterizedTest
    @EnumSource(names = {"BYTE", "INT", "DOUBLE"})
    void matchesACopyOfTheSourceTakenFirst(Primitive type) {
        List<Number> before =
                IntStream.rangeClosed(1, ARRAY).mapToObj(type::box).toList();
        try (SliceArena arena = SliceArena.ofConfined()) {
            for (int len = 0; len <= CAP; len++) {
                for (int j = 0; j <= len; j++) {
                    for (int i = 0; i <= j; i++) {
                        Case splice = new Case(type, arena, before, len, i, j);
                        splice.check(1, 1 + len, true);
                        for (int hi = 0; hi <= ARRAY; hi++) {
                            for (int lo = 0; lo <= hi; lo++) {
                                splice.check(lo, hi, false);
                            }
                        }
                    }
                }
            }
            assertEquals(0, arena.stats().liveBlocks());
        }
    }

    private record Case(Primitive type, SliceArena arena, List<Number> before, int len, int i, int j) {
        void check(int lo, int hi, boolean itself) {
            check(lo, hi, itself, false);
            if (i == j) {
                check(lo, hi, itself, true);
            }
        }

        private void check(int lo, int hi, boolean itself, boolean insert) {
            List<Number> result = new ArrayList<>(before.subList(1, 1 + i));
            result.addAll(before.subList(lo, hi));
            result.addAll(before.subList(1 + j, 1 + len));
            // A result that outgrows the capacity moves, and leaves the array as it was.
            List<Number> after = new ArrayList<>(before);
            if (result.size() <= CAP) {
                Collections.fill(after.subList(1, 1 + len), type.box(0));
                Collections.copy(after.subList(1, ARRAY), result);
            }
            try (Slice array = type.of(arena, before);
                    Slice s = array.slice(1, 1 + len, 1 + CAP);
                    Slice view = array.slice(lo, hi)) {
                Slice source = itself ? s : view;
                if (insert) {
                    type.call(s, "insertAll", (long) i, source);
                } else {
                    type.call(s, "replace", (long) i, (long) j, source);
                }
                assertEquals(
                        List.of(result, after),
                        List.of(type.read(s), type.read(array)),
                        () -> this + " from [" + lo + ":" + hi + "], itself " + itself + ", insert " + insert);
            }
        }
    }
}
