package io.offslice;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import io.offslice.internal.arena.Invariants;
import io.offslice.testing.Arenas;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Seeded random programs over four variables, on every element type and kind of arena, beside {@link GoSlice}. */
class CoreModelTest {
    private static final int VARIABLES = 4;

    @ParameterizedTest
    @EnumSource
    void behavesAsGo(Kind kind) {
        for (Arenas arenas : Arenas.values()) {
            Growth growth = List.of(Growth.values())
                    .get((kind.name().length() + arenas.name().length()) % 3);
            try (SliceArena arena = arenas.builder().growth(growth).build()) {
                for (int bytes : new int[] {40, 700, 9_000, 60_000}) {
                    new Program(arena, kind, bytes).run(bytes > 1000 ? 150 : 400);
                }
                assertEquals(0, arena.stats().liveBlocks());
                if (arenas != Arenas.CHECKED) {
                    Invariants.check(arena.allocator);
                }
            }
        }
    }

    private static final class Program {
        private final Slice[] real = new Slice[VARIABLES];
        private final GoSlice[] go = new GoSlice[VARIABLES];
        private final GoSlice nil;
        private final Random random;
        private final int size;
        private final int scale;

        Program(SliceArena arena, Kind kind, int bytes) {
            Arrays.setAll(real, _ -> kind.nil(arena));
            size = (int) real[0].elementSize();
            scale = Math.max(4, bytes / Math.max(size, 1));
            nil = GoSlice.nil(arena.growth(), size);
            Arrays.fill(go, nil);
            random = new Random(31L * kind.name().hashCode() + bytes);
        }

        void run(int steps) {
            for (int step = 0; step < steps; step++) {
                int a = random.nextInt(VARIABLES);
                int move = go[a].cap() > 4 * scale ? 0 : random.nextInt(21);
                move(move, a, random.nextInt(VARIABLES));
                for (int v = 0; v < VARIABLES; v++) {
                    compare(v, "step " + step + ", move " + move);
                }
            }
            Arrays.stream(real).forEach(Slice::close);
        }

        private void move(int move, int a, int b) {
            Slice s = real[a];
            GoSlice x = go[a];
            GoSlice y = go[b];
            byte[] source = y.bytes(0, y.len());
            int n = upTo(random.nextBoolean() ? 3 : scale);
            int j = upTo(x.len());
            int i = upTo(j);
            switch (move) {
                case 0 -> set(a, s.release(), nil);
                case 1 -> set(a, s.remake(n / 2, n), nil.make(n / 2, n));
                case 2, 3 -> view(a, move == 2 ? a : b);
                case 4 -> set(a, s.reslice(i, j), x.slice(i, j, x.cap()));
                case 5 -> set(a, Builtins.append(s, real[b]), x.append(y.len(), source));
                case 6 -> set(a, s.extend(n), x.append(n, new byte[n * size]));
                case 7 -> {
                    int more = Math.max(0, n - (x.cap() - x.len()));
                    GoSlice grown = x.slice(0, x.cap(), x.cap()).append(more, new byte[more * size]);
                    set(a, s.grow(n), grown.slice(0, x.len(), grown.cap()));
                }
                case 8 -> {
                    int copied = Math.min(x.len(), y.len());
                    assertEquals(copied, Builtins.slicecopy(s, real[b]));
                    x.write(0, y.bytes(0, copied));
                }
                case 9 -> set(a, s.delete(i, j), x.replace(i, j, 0, new byte[0]));
                case 10 -> set(a, Splice.insert(s, j, real[b]), x.replace(j, j, y.len(), source));
                case 11 -> set(a, Splice.replace(s, i, j, real[b]), x.replace(i, j, y.len(), source));
                case 12 -> {
                    go[b] = x;
                    set(a, Headers.swap(s, real[b]), y);
                }
                case 13 -> {
                    go[b] = nil;
                    set(a, Headers.move(s, real[b]), y);
                }
                case 14 -> {
                    real[a] = real[b].copy();
                    go[a] = y.slice(0, 0, 0).append(y.len(), source);
                    s.close();
                }
                case 15 -> set(a, Builtins.append(s, elements(real[b]), 0, y.len()), x.append(y.len(), source));
                case 16 -> set(a, s.clip(), x.slice(0, x.len(), x.len()));
                case 17 -> {
                    boolean seen = s.isShared();
                    set(a, s.clear(), x.slice(0, 0, seen ? 0 : x.cap()));
                }
                default -> appendSome(a);
            }
        }

        private void view(int a, int b) {
            GoSlice y = go[b];
            int max = random.nextBoolean() ? y.cap() : upTo(y.cap());
            int hi = upTo(max);
            int lo = random.nextBoolean() ? 0 : upTo(hi);
            set(a, Headers.assign(real[a], real[b], lo, hi, max), y.slice(lo, hi, max));
        }

        /** Appends one by one, then dirties all the elements. */
        private void appendSome(int a) {
            for (int count = upTo(6); count > 0; count--) {
                set(a, appendZero(real[a]), go[a].append(1, new byte[size]));
            }
            byte[] noise = new byte[go[a].len() * size];
            random.nextBytes(noise);
            go[a].write(0, noise);
            elements(real[a]).copyFrom(MemorySegment.ofArray(noise));
        }

        private static Slice appendZero(Slice s) {
            return switch (s) {
                case ByteSlice bytes -> bytes.append(0);
                case ShortSlice shorts -> shorts.append(0);
                case IntSlice ints -> ints.append(0);
                case LongSlice longs -> longs.append(0);
                case FloatSlice floats -> floats.append(0);
                case DoubleSlice doubles -> doubles.append(0);
                default -> {
                    ((StructSlice) s).appendZero();
                    yield s;
                }
            };
        }

        private void set(int a, Slice returned, GoSlice expected) {
            assertSame(real[a], returned);
            go[a] = expected;
        }

        /** Reads the fields, since taking a view would change what is being tested. */
        @SuppressWarnings("ReferenceEquality") // Sharing is having the very same array.
        private void compare(int v, String where) {
            Slice s = real[v];
            GoSlice x = go[v];
            HeaderInvariants.check(s, where);
            assertEquals(x.len(), s.len(), where);
            assertEquals(x.cap(), s.cap(), where);
            assertEquals(x.nil(), s.isNil(), where);
            long bytes = (long) x.cap() * size;
            long holders = Arrays.stream(go)
                    .filter(other -> other.array() == x.array() && other.cap() > 0)
                    .count();
            assertEquals(bytes > 0 && holders > 1, s.isShared(), where);
            if (bytes > 0) {
                assertArrayEquals(
                        x.bytes(0, x.cap()),
                        s.chunk.segment().asSlice(s.start, bytes).toArray(JAVA_BYTE),
                        where);
                assertEquals(0, elements(s).address() % s.type.alignment, where);
            }
        }

        /** As {@code asSegment}, but the slice does not learn of it, and so keeps no outgrown block. */
        private static MemorySegment elements(Slice s) {
            return s.block > 0 ? s.chunk.segment().asSlice(s.start, s.len() * s.type.size) : MemorySegment.NULL;
        }

        private int upTo(int most) {
            return random.nextInt(most + 1);
        }
    }
}
