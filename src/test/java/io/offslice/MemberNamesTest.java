package io.offslice;

import static java.lang.foreign.MemoryLayout.paddingLayout;
import static java.lang.foreign.MemoryLayout.sequenceLayout;
import static java.lang.foreign.MemoryLayout.structLayout;
import static java.lang.foreign.MemoryLayout.unionLayout;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Garbage;
import java.io.IOException;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** A call that takes two layouts compares the names of their members. */
class MemberNamesTest {
    private static final MemoryLayout BID_ASK = pair("bid", "ask");
    private static final MemoryLayout ASK_BID = pair("ask", "bid");

    private final SliceArena arena = SliceArena.ofConfined();

    @AfterEach
    void closeArena() {
        arena.close();
    }

    private static MemoryLayout pair(String first, String second) {
        return structLayout(JAVA_LONG.withName(first), JAVA_LONG.withName(second));
    }

    private StructSlice sliceOf(MemoryLayout layout, long... words) {
        return StructSlice.nil(arena, layout).appendAll(MemorySegment.ofArray(words));
    }

    @Test
    void everyCallRefusesSwappedNamesAndChangesNothing(@TempDir Path folder) throws IOException {
        StructSlice ours = sliceOf(BID_ASK, 1, 2);
        StructSlice theirs = sliceOf(ASK_BID, 3, 4);
        SliceTable<StructSlice> table = SliceTable.make(arena, ours, 1);
        try (SliceLog log = SliceLog.open(folder.resolve("quotes"), ours)) {
            log.append(ours);
            for (Executable call : List.<Executable>of(
                    () -> ours.appendAll(theirs),
                    () -> ours.appendElement(theirs, 0),
                    () -> ours.insertElement(0, theirs, 0),
                    () -> ours.setElement(0, theirs, 0),
                    () -> ours.copyFrom(theirs),
                    () -> ours.copyFrom(0, theirs, 0, 1),
                    () -> ours.assign(theirs),
                    () -> ours.gather(theirs, LongSlice.of(arena, 0)),
                    () -> table.set(0, theirs),
                    () -> table.append(theirs),
                    () -> log.append(theirs),
                    () -> log.view(theirs, 0, 1))) {
                String message =
                        assertThrows(IllegalArgumentException.class, call).getMessage();
                assertTrue(
                        message.matches(".*, which has (ask in the place of bid|bid in the place of ask);.*"), message);
            }
            assertEquals(List.of(1L, 1L, 0L), List.of(log.len(), table.len(), table.rowLen(0)));
        }
        assertEquals("[{1 2}] [{3 4}]", ours + " " + theirs);
    }

    @Test
    void namesCountAtAnyDepth() {
        for (UnaryOperator<MemoryLayout> nest : List.<UnaryOperator<MemoryLayout>>of(
                inner -> structLayout(inner),
                inner -> unionLayout(inner.withName("quote")),
                inner -> structLayout(paddingLayout(8), sequenceLayout(2, inner).withName("levels")))) {
            StructSlice ours = StructSlice.nil(arena, nest.apply(BID_ASK));
            StructSlice theirs = StructSlice.make(arena, nest.apply(pair("bid", "size")), 1);
            assertThrows(IllegalArgumentException.class, () -> ours.appendAll(theirs));
            ours.appendAll(StructSlice.make(arena, nest.apply(pair("bid", "ask")), 1));
            assertEquals(1, ours.len());
        }
    }

    @Test
    void namesThatJoinToTheSameTextDiffer() {
        StructSlice ours = sliceOf(pair("ab", "c"), 1, 2);
        assertThrows(IllegalArgumentException.class, () -> ours.appendAll(sliceOf(pair("a", "bc"), 3, 4)));
    }

    @Test
    void aMemberWithNoNameMatchesAny() {
        StructSlice named = sliceOf(BID_ASK, 1, 2);
        StructSlice partly = sliceOf(structLayout(JAVA_LONG, JAVA_LONG.withName("ask")), 3, 4);
        assertEquals("[{1 2} {3 4}]", named.appendAll(partly).toString());
        assertEquals("[{1 2} {3 4}]", partly.assign(named).toString());
        assertThrows(IllegalArgumentException.class, () -> partly.appendAll(sliceOf(ASK_BID, 5, 6)));
    }

    @Test
    void whatIsNoMemberMayHaveAnyName() {
        List<StructSlice> both = List.of("a", "b").stream()
                .map(name -> structLayout(
                                sequenceLayout(1, JAVA_LONG.withName(name)),
                                paddingLayout(8).withName(name))
                        .withName(name))
                .map(layout -> sliceOf(layout, 7, 0))
                .toList();
        assertEquals("[{[7]} {[7]}]", both.get(0).appendAll(both.get(1)).toString());
    }

    @Test
    void aViewCasts() {
        StructSlice cast = StructSlice.nil(arena, BID_ASK).view(sliceOf(ASK_BID, 3, 4), 0, 1);
        assertEquals("[{1 2} {3 4}]", sliceOf(BID_ASK, 1, 2).appendAll(cast).toString());
    }

    @Test
    void comparingNamesMakesNoGarbage() throws Exception {
        Garbage.assertNoneHere((own, measure) -> {
            StructSlice named = StructSlice.make(own, BID_ASK, 1);
            StructSlice unnamed = StructSlice.make(own, structLayout(JAVA_LONG, JAVA_LONG), 1);
            measure.accept("setElement", () -> named.setElement(0, unnamed, 0));
        });
    }
}
