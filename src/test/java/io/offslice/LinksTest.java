package io.offslice;

import static io.offslice.StructFieldTest.assertFails;
import static java.lang.foreign.MemoryLayout.sequenceLayout;
import static java.lang.foreign.MemoryLayout.structLayout;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongUnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class LinksTest {
    private static final MemoryLayout NODE = structLayout(
            JAVA_LONG.withName("prev"),
            JAVA_LONG.withName("next"),
            JAVA_INT.withName("older"),
            JAVA_INT.withOrder(BIG_ENDIAN).withName("newer"));
    private static final StructField.OfLong PREV = StructField.ofLong(NODE, "prev");
    private static final StructField.OfLong NEXT = StructField.ofLong(NODE, "next");
    private static final Links LONGS = Links.of(PREV, NEXT);
    private static final Links INTS = Links.of(StructField.ofInt(NODE, "older"), StructField.ofInt(NODE, "newer"));

    /** Rows start zeroed, so they name row 0, which may be a head, a member or unused. */
    @Property(tries = 200)
    void ringsFollowLists(@ForAll long seed, @ForAll boolean ints) {
        SplittableRandom random = new SplittableRandom(seed);
        Links links = ints ? INTS : LONGS;
        try (SliceArena arena = SliceArena.ofConfined()) {
            StructSlice rows = StructSlice.make(arena, NODE, 12);
            long firstHead = random.nextInt(11);
            List<List<Long>> rings =
                    List.of(new ArrayList<>(List.of(firstHead)), new ArrayList<>(List.of(firstHead + 1)));
            rings.forEach(ring -> links.init(rows, ring.getFirst()));
            for (int step = 0; step < 100; step++) {
                long row = random.nextLong(rows.len());
                List<Long> own = rings.stream()
                        .filter(ring -> ring.contains(row))
                        .findAny()
                        .orElse(null);
                List<Long> target = rings.get(random.nextInt(2));
                int position = random.nextInt(target.size());
                if (own == null) {
                    links.insertBefore(rows, row, target.get(position));
                    target.add(position, row);
                } else if (own.size() > 1) {
                    assertThrows(
                            IllegalArgumentException.class, () -> links.insertBefore(rows, row, target.get(position)));
                    links.unlink(rows, row);
                    own.remove(Long.valueOf(row));
                }
                for (List<Long> ring : rings) {
                    assertEquals(ring, walk(ring.getFirst(), i -> links.next(rows, i)));
                    assertEquals(ring.reversed(), walk(ring.getLast(), i -> links.prev(rows, i)));
                }
            }
        }
    }

    private static List<Long> walk(long start, LongUnaryOperator step) {
        List<Long> seen = new ArrayList<>(List.of(start));
        for (long i = step.applyAsLong(start); i != start; i = step.applyAsLong(i)) {
            assertTrue(!seen.contains(i), "the walk loops");
            seen.add(i);
        }
        return seen;
    }

    private static StructSlice ring(SliceArena arena, int size) {
        StructSlice rows = StructSlice.make(arena, NODE, size + 1L);
        LONGS.init(rows, 0);
        for (long i = 1; i < size; i++) {
            LONGS.insertBefore(rows, i, 0);
        }
        return rows;
    }

    @Test
    void anyDamagedLinkThrowsAndChangesNothing() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            for (long wrong : new long[] {Long.MIN_VALUE, -1, 0, 1, 2, 4, 5, 1L << 61, Long.MAX_VALUE}) {
                StructSlice rows = ring(arena, 4);
                NEXT.set(rows, 2, wrong);
                String before = rows.toString();
                assertFails(
                        IllegalStateException.class,
                        "the link next of row 2 is damaged or was never set: row " + wrong + " does not link back",
                        () -> walk(0, i -> LONGS.next(rows, i)));
                for (Executable call : List.<Executable>of(
                        () -> walk(0, i -> LONGS.prev(rows, i)),
                        () -> LONGS.unlink(rows, 2),
                        () -> LONGS.unlink(rows, 3),
                        () -> LONGS.insertBefore(rows, 4, 3))) {
                    assertThrows(IllegalStateException.class, call);
                }
                assertEquals(before, rows.toString());
            }
        }
    }

    @Test
    void badInputChangesNothing() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            StructSlice rows = ring(arena, 3);
            LONGS.unlink(rows, 1);
            String before = rows.toString();
            var misuse = IllegalArgumentException.class;
            assertFails(misuse, "row 1 is not linked to another row", () -> LONGS.unlink(rows, 1));
            assertFails(misuse, "row 2 is already in a ring", () -> LONGS.insertBefore(rows, 2, 1));
            assertFails(misuse, "row 1 is already in a ring", () -> LONGS.insertBefore(rows, 1, 1));
            assertThrows(IllegalStateException.class, () -> LONGS.unlink(rows, 3));
            assertThrows(IllegalStateException.class, () -> LONGS.insertBefore(rows, 1, 3));
            for (Executable call : List.<Executable>of(
                    () -> LONGS.init(rows, 4),
                    () -> LONGS.next(rows, 4),
                    () -> LONGS.prev(rows, 4),
                    () -> LONGS.unlink(rows, 4),
                    () -> LONGS.insertBefore(rows, 4, 0),
                    () -> LONGS.insertBefore(rows, 1, 4))) {
                assertFails(IndexOutOfBoundsException.class, "index out of range [4] with length 4", call);
            }
            assertEquals(before, rows.toString());
            assertThrows(misuse, () -> LONGS.init(StructSlice.make(arena, JAVA_LONG, 3), 0));
            rows.close();
            assertFails(IllegalStateException.class, "the slice is closed", () -> LONGS.next(rows, 0));
        }
    }

    @Test
    void aWalkCannotGoOnFromAnUnlinkedRow() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            for (Links links : List.of(LONGS, INTS)) {
                StructSlice rows = StructSlice.make(arena, NODE, 4);
                links.init(rows, 0);
                links.insertBefore(rows, 1, 0);
                links.insertBefore(rows, 2, 0);
                links.unlink(rows, 1);
                for (Executable call : List.<Executable>of(
                        () -> links.next(rows, 1), () -> links.prev(rows, 1), () -> links.insertBefore(rows, 3, 1))) {
                    assertFails(
                            IllegalStateException.class,
                            "row 1 has been unlinked, and has no neighbours; in a walk, find the next row"
                                    + " before you unlink this one",
                            call);
                }
                assertEquals(List.of(0L, 2L), walk(0, i -> links.next(rows, i)));
                links.init(rows, 1);
                assertEquals(1, links.next(rows, 1));
                assertFails(
                        IllegalArgumentException.class,
                        "row 1 is not linked to another row",
                        () -> links.unlink(rows, 1));
            }
        }
    }

    @Test
    void wrappedMemoryCanBeLinked() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            StructSlice rows;
            try (Arena owner = Arena.ofConfined()) {
                MemorySegment memory = owner.allocate(NODE, 4);
                rows = StructSlice.wrap(arena, NODE, memory).slice(1, 4);
                INTS.init(rows, 1);
                INTS.insertBefore(rows, 2, 1);
                INTS.insertBefore(rows, 0, 2);
                INTS.unlink(rows, 2);
                String linked = "[{0 0 0 0} {0 0 1 1} {0 0 0 0} {0 0 -1 -1}]";
                StructSlice readOnly = StructSlice.wrap(arena, NODE, memory.asReadOnly());
                StructSlice ring = readOnly.slice(1, 4);
                assertEquals(List.of(1L, 0L), walk(1, i -> INTS.next(ring, i)));
                assertThrows(RuntimeException.class, () -> INTS.unlink(ring, 0));
                assertEquals(linked, readOnly.toString());
            }
            assertFails(IllegalStateException.class, "the wrapped memory is closed", () -> INTS.next(rows, 0));
        }
    }

    @Test
    void aClosedArenaSaysSo() {
        StructSlice rows;
        try (SliceArena arena = SliceArena.ofConfined()) {
            rows = ring(arena, 3);
        }
        for (Executable call : List.<Executable>of(
                () -> LONGS.init(rows, 3),
                () -> LONGS.next(rows, 0),
                () -> LONGS.unlink(rows, 1),
                () -> LONGS.insertBefore(rows, 3, 0))) {
            assertFails(IllegalStateException.class, "the arena is closed", call);
        }
    }

    @Test
    void aPoolFreesARowOnlyOnceItHasLeftEveryRing() {
        try (SliceArena arena = SliceArena.ofConfined();
                SliceScope scope = arena.newScope()) {
            for (StructPool pool :
                    List.of(StructPool.make(arena, NODE, LONGS, INTS), StructPool.make(scope, NODE, LONGS, INTS))) {
                StructSlice rows = pool.rows();
                long head = pool.alloc();
                long row = pool.alloc();
                for (Links links : List.of(LONGS, INTS)) {
                    links.init(rows, head);
                    links.insertBefore(rows, row, head);
                }
                // This row is zeroed, so its links name the head.
                pool.free(pool.alloc());
                var misuse = IllegalArgumentException.class;
                String advice = "; unlink it before it is freed";
                assertFails(misuse, "row 0 is still in a ring through prev and next" + advice, () -> pool.free(head));
                assertFails(misuse, "row 1 is still in a ring through prev and next" + advice, () -> pool.free(row));
                LONGS.unlink(rows, row);
                assertFails(misuse, "row 1 is still in a ring through older and newer" + advice, () -> pool.free(row));
                assertEquals(2, pool.len());
                INTS.unlink(rows, row);
                pool.free(row);
                pool.free(head);
                assertEquals(0, pool.len());
            }
            assertThrows(IllegalArgumentException.class, () -> StructPool.make(arena, JAVA_LONG, LONGS));
        }
    }

    @Test
    void theFieldsMustBeAPair() {
        var misuse = IllegalArgumentException.class;
        MemoryLayout array = structLayout(sequenceLayout(2, JAVA_LONG).withName("to"));
        StructField.OfLong first = StructField.ofLong(array, "to[0]");
        assertFails(misuse, "the links prev and prev overlap", () -> Links.of(PREV, PREV));
        assertFails(
                misuse, "the links to[0] and next are fields of different struct layouts", () -> Links.of(first, NEXT));
        assertFails(
                misuse,
                "the links to[0] and to[] cannot have an open index",
                () -> Links.of(first, StructField.ofLong(array, "to[]")));
    }
}
