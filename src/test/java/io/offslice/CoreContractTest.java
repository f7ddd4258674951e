package io.offslice;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Arenas;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Faults that other libraries have shipped, and the errors, on every element type and kind of arena. */
@ParameterizedClass
@MethodSource("everyKind")
class CoreContractTest {
    /** Each adds at least one element to a slice of length 1 or more. */
    private static final List<Consumer<Slice>> GROWERS = List.of(
            s -> s.extend(1),
            s -> s.grow(1).reslice(0, s.len() + 1),
            s -> Builtins.append(s, s),
            s -> Builtins.append(s, s.asSegment(), 0, s.len()),
            s -> Splice.insert(s, s.len(), s),
            s -> Splice.replace(s, s.len(), s.len(), s));

    private static final List<Consumer<Slice>> OPERATIONS = List.of(
            s -> assertEquals(0, s.len()),
            s -> assertEquals(0, s.cap()),
            s -> assertTrue(s.isEmpty()),
            s -> assertTrue(s.isNil()),
            s -> assertFalse(s.isShared()),
            s -> assertEquals(0, s.asSegment().byteSize()),
            s -> s.alias().close(),
            s -> s.slice(0).close(),
            s -> s.slice(0, 0).close(),
            s -> s.slice(0, 0, 0).close(),
            s -> s.copy().close(),
            s -> s.reslice(0),
            s -> s.reslice(0, 0),
            s -> s.reslice(0, 0, 0),
            s -> s.extend(0),
            s -> s.grow(0),
            s -> s.delete(0, 0),
            s -> Builtins.append(s, s),
            s -> Builtins.append(s, MemorySegment.NULL, 0, 0),
            s -> Builtins.makeRoom(s, 0),
            s -> Builtins.slicecopy(s, s),
            s -> Splice.insert(s, 0, s),
            s -> Splice.replace(s, 0, 0, s),
            s -> Headers.swap(s, s),
            s -> Headers.move(s, s),
            Slice::clip,
            Slice::zero,
            Slice::release);

    private final Kind kind;
    private final Arenas arenas;
    private SliceArena arena;
    private Slice s;
    private int size;

    CoreContractTest(Kind kind, Arenas arenas) {
        this.kind = kind;
        this.arenas = arenas;
    }

    static Stream<Arguments> everyKind() {
        return Stream.of(Kind.values())
                .flatMap(kind -> Stream.of(Arenas.values()).map(a -> Arguments.of(kind, a)));
    }

    @BeforeEach
    void open() {
        arena = arenas.open();
        s = kind.nil(arena);
        size = (int) s.elementSize();
    }

    @AfterEach
    void nothingIsLeft() {
        s.close();
        assertEquals(0, arena.stats().liveBlocks());
        arena.close();
    }

    @Test
    void growsFromCapZeroAndOne() {
        assertEquals(Growth.GO_1_18.nextCap(0, 0, 1, size), s.extend(1).cap());
        assertEquals(
                Growth.GO_1_18.nextCap(0, 0, 1, size), s.remake(0).extend(1).cap());
        dirty(s.remake(1));
        assertEquals(Growth.GO_1_18.nextCap(1, 1, 2, size), s.extend(1).cap());
        assertArrayEquals(Arrays.copyOf(ones(1), 2 * size), bytes(s));
    }

    @Test
    void everyWriterCanBeTheOneThatGrows() {
        for (int len : new int[] {1, 5, 40_000 / Math.max(size, 1)}) {
            for (int i = 0; i < GROWERS.size(); i++) {
                GROWERS.get(i).accept(dirty(s.remake(len)));
                byte[] expected = i < 2 ? Arrays.copyOf(ones(len), (len + 1) * size) : ones(2 * len);
                assertArrayEquals(expected, bytes(s), "grower " + i);
            }
        }
    }

    @Test
    void aDirtyBlockComesBackZero() {
        for (int len : new int[] {1, 3, 100, 40_000 / Math.max(size, 1)}) {
            dirty(s.remake(Growth.GO_1_18.nextCap(0, 0, len, size))).release();
            assertArrayEquals(new byte[len * size], bytes(s.remake(0, len).reslice(0, len)));
            dirty(s).release().extend(len);
            assertArrayEquals(new byte[(int) s.cap() * size], bytes(s.reslice(0, s.cap())));
            s.release();
        }
    }

    @Test
    void aCapLimitedViewLeavesItsNeighbourAlone() {
        try (Slice view = dirty(s.remake(4)).slice(0, 2, 2)) {
            assertEquals(size > 0, s.isShared());
            view.extend(1).zero();
            assertArrayEquals(ones(4), bytes(s));
            assertArrayEquals(new byte[3 * size], bytes(view));
            assertFalse(s.isShared());
        }
    }

    @Test
    void anAliasOutlivesAGrowth() {
        try (Slice alias = dirty(s.remake(2)).alias()) {
            s.extend(100).zero().remake(2);
            assertArrayEquals(ones(2), bytes(alias));
        }
    }

    @Test
    void sizesNearTheLargestLongAreRefused() {
        long most = Long.MAX_VALUE;
        dirty(s.remake(2, 3));
        refused("makeslice: len out of range", () -> s.remake(-1));
        refused("makeslice: len out of range", () -> s.remake(-1, -1));
        refused("makeslice: len out of range", () -> s.extend(-1));
        refused("makeslice: cap out of range", () -> s.remake(2, 1));
        refused("makeslice: cap out of range", () -> s.remake(0, Long.MIN_VALUE));
        refused("cannot be negative", () -> s.grow(-1));
        refused("growslice: len out of range", () -> s.extend(most));
        refused("growslice: len out of range", () -> s.grow(most - 1));
        if (size == 0) {
            assertEquals(most, s.extend(most - 2).len());
            assertThrows(IllegalArgumentException.class, () -> Builtins.append(s, s));
            assertThrows(IllegalArgumentException.class, () -> Splice.insert(s, 1, s));
            return;
        }
        for (long n : new long[] {(1L << 48) / size + 1, 1L << 61, (1L << 62) + 1, most - 2}) {
            refused("makeslice: len out of range", () -> s.remake(n));
            refused("makeslice: cap out of range", () -> s.remake(1, n));
            refused("growslice: len out of range", () -> s.extend(n));
        }
        assertThrows(ArenaLimitException.class, () -> s.remake((1L << 48) / size));
    }

    @Test
    void boundsMessagesAreGos() {
        s.remake(2, 4);
        outside("[3:2]", () -> s.reslice(3));
        outside("[-1:]", () -> s.reslice(-1));
        outside("[:5] with capacity 4", () -> s.reslice(6, 5));
        outside("[:-1]", () -> s.reslice(-2, -1));
        outside("[1:0]", () -> s.reslice(1, 0));
        outside("[::5] with capacity 4", () -> s.reslice(0, 6, 5));
        outside("[::-1]", () -> s.reslice(0, 0, -1));
        outside("[:1:0]", () -> s.reslice(2, 1, 0));
        outside("[:-1:]", () -> s.reslice(0, -1, 3));
        outside("[1:0:]", () -> s.reslice(1, 0, 3));
        outside("[-1::]", () -> s.reslice(-1, 0, 3));
        outside("[:3:2]", () -> s.delete(1, 3));
        outside("[3:2]", () -> Splice.insert(s, 3, s));
        outside("[5:2]", () -> Splice.insert(s, 5, s));
        outside("[3:2]", () -> Splice.insertGap(s, 3, 1));
        outside("[:5] with capacity 4", () -> Splice.replace(s, 1, 5, s));
        outside("[3:2]", () -> Splice.replace(s, 1, 3, s));
    }

    @Test
    void nilStaysNil() {
        for (Consumer<Slice> operation : OPERATIONS) {
            operation.accept(s);
            assertTrue(s.isNil());
        }
        try (Slice copy = s.copy();
                Slice empty = s.remake(3).slice(3);
                Slice emptyCopy = empty.copy()) {
            assertTrue(copy.isNil());
            assertFalse(empty.isNil() || emptyCopy.isNil() || s.isShared() || s.isEmpty());
            assertEquals(size == 0 ? 0 : 1, arena.stats().liveBlocks());
        }
    }

    @Test
    void aClosedHeaderSaysSo() {
        s.remake(3).close();
        assertEverythingThrows("the slice is closed");
        assertEquals("[closed]", s.toString());
    }

    @Test
    void aClosedArenaSaysSo() {
        arena.close();
        assertEverythingThrows("the arena is closed");
        assertThrows(IllegalStateException.class, () -> kind.nil(arena));
        assertEquals("[arena closed]", s.toString());
    }

    private void assertEverythingThrows(String message) {
        Stream.concat(OPERATIONS.stream(), Stream.<Consumer<Slice>>of(t -> t.remake(0), t -> t.checkIndex(0)))
                .forEach(operation -> assertEquals(
                        message,
                        assertThrows(IllegalStateException.class, () -> operation.accept(s))
                                .getMessage()));
    }

    private void refused(String message, Executable operation) {
        changesNothing(IllegalArgumentException.class, message, operation);
    }

    private void outside(String bounds, Executable operation) {
        changesNothing(IndexOutOfBoundsException.class, "slice bounds out of range " + bounds, operation);
    }

    private void changesNothing(Class<? extends RuntimeException> type, String message, Executable operation) {
        String before = s + " " + s.cap() + " " + arena.stats();
        assertEquals(message, assertThrows(type, operation).getMessage());
        assertEquals(before, s + " " + s.cap() + " " + arena.stats());
    }

    private static Slice dirty(Slice slice) {
        slice.asSegment().fill((byte) 1);
        return slice;
    }

    private byte[] ones(int elements) {
        byte[] bytes = new byte[elements * size];
        Arrays.fill(bytes, (byte) 1);
        return bytes;
    }

    private static byte[] bytes(Slice slice) {
        return slice.asSegment().toArray(JAVA_BYTE);
    }
}
