package io.offslice.internal.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ArenaLimitException;
import io.offslice.ByteSlice;
import io.offslice.MemoryBudget;
import io.offslice.SliceArena;
import io.offslice.testing.Ballast;
import io.offslice.testing.ChildJvm;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** In native mode, the region's resident pages follow what the arenas are charged. The static methods run in a child. */
@EnabledOnOs(OS.LINUX)
@Tag(ChildJvm.TAG)
class ResidentMemoryTest {
    private static final long MIB = 1 << 20;
    private static final long LIMIT = 64 * MIB;

    private static List<Proc.Mapping> region() {
        long start = Region.ALL.address();
        return Proc.mappings().stream()
                .filter(mapping -> mapping.end() > start && mapping.start() < start + Region.ALL.byteSize())
                .toList();
    }

    private static long resident() {
        return region().stream().mapToLong(Proc.Mapping::resident).sum();
    }

    @Test
    @Tag("long")
    void aLimitOrABudgetBoundsResidentMemory() throws Exception {
        NativeJvm.UNLIMITED.run(ResidentMemoryTest.class, "fillArenas");
    }

    static void fillArenas() {
        for (long bytes : new long[] {500_000, 750_000, 1_100_000, 2_090_000, 2_200_000, 4_300_000, 9_000_000}) {
            fill(List.of(SliceArena.builder().limit(LIMIT).build()), bytes);
            MemoryBudget budget = MemoryBudget.of(LIMIT);
            fill(
                    Stream.generate(() -> SliceArena.builder().budget(budget).build())
                            .limit(16)
                            .toList(),
                    bytes);
        }
    }

    private static void fill(List<SliceArena> arenas, long bytes) {
        assertThrows(ArenaLimitException.class, () -> {
            for (int i = 0; ; i++) {
                ByteSlice.make(arenas.get(i % arenas.size()), bytes).fill(1);
            }
        });
        long resident = resident();
        assertTrue(
                resident > LIMIT / 2 && resident <= LIMIT + LIMIT / 64,
                resident + " bytes are resident for blocks of " + bytes + " in " + arenas.size() + " arenas");
        arenas.forEach(SliceArena::close);
        assertEquals(0, resident());
    }

    @Test
    void raggedRangesTakeABoundedNumberOfMappingsAndGiveThemBack() throws Exception {
        NativeJvm.UNLIMITED.run(ResidentMemoryTest.class, "takeManyRaggedRanges");
    }

    static void takeManyRaggedRanges() {
        long hugePage = Math.max(Linux.hugePageSize(), 2 * MIB);
        long bytes = hugePage + MIB;
        List<Long> offsets = new ArrayList<>();
        for (long offset; offsets.size() < 12_000 && (offset = Region.RANGES.take(bytes)) >= 0; ) {
            offsets.add(offset);
        }
        assertTrue(region().size() < 16_400, region().size() + " mappings");
        offsets.forEach(offset -> Region.RANGES.giveBack(offset, bytes));
        assertTrue(region().size() < 10, region().size() + " mappings");
    }

    @ParameterizedTest
    @EnumSource
    void theFirstCloseFreesEveryPageOnAFullJavaHeap(NativeJvm jvm) throws Exception {
        jvm.run(ResidentMemoryTest.class, "closeOnAFullHeap");
    }

    /** Taking the slice makes 100 calls to {@code madvise}, so the JDK's threshold of 127 would fall in the close. */
    static void closeOnAFullHeap() {
        SliceArena arena = SliceArena.builder().limit(512 * MIB).build();
        ByteSlice slice = ByteSlice.make(arena, 400 * MIB);
        for (long at = 0; at < slice.len(); at += 40 * MIB) {
            slice.set(at, 1);
        }
        Ballast.closeOnAFullHeap(arena);
        assertEquals(0, MemoryBudget.process().reservedBytes());
        assertEquals(0, resident());
    }
}
