package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ArenaLimitException.Reason;
import io.offslice.internal.size.ByteCounts;
import io.offslice.testing.ChildJvm;
import io.offslice.testing.FlakySource;
import io.offslice.testing.FreshLibrary;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Budgets, and what a refusal says of its cause. */
class MemoryBudgetTest {
    private static final long MIB = 1 << 20;

    private final MemoryBudget budget = MemoryBudget.of(8 * MIB);

    @Test
    void arenasShareOneCeiling() {
        long before = MemoryBudget.process().reservedBytes();
        try (SliceArena a = SliceArena.builder().name("a").budget(budget).build();
                SliceArena b =
                        SliceArena.builder().name("b").shared().budget(budget).build()) {
            ByteSlice held = ByteSlice.make(a, 5 * MIB);
            ArenaLimitException refusal = refusal(b, 4 * MIB, Reason.BUDGET, "5242880 of 8388608 bytes reserved");
            assertEquals(List.of(5 * MIB, 8 * MIB), List.of(refusal.budgetReservedBytes(), refusal.budgetLimit()));
            ByteSlice.make(b, 3 * MIB).close();
            assertEquals(8 * MIB, budget.reservedBytes());
            assertEquals(before + 8 * MIB, MemoryBudget.process().reservedBytes());
            assertEquals(
                    List.of("a 5242880", "b 3145728"),
                    budget.arenas().stream()
                            .map(member -> member.name() + " " + member.stats().reservedBytes())
                            .toList());
            held.close();
            a.trim();
            ByteSlice.make(b, 8 * MIB).close();
            assertEquals("MemoryBudget[reserved 8388608 of 8388608]", budget.toString());
        }
        assertEquals(0, budget.reservedBytes());
        assertEquals(List.of(), budget.arenas());
        assertEquals(before, MemoryBudget.process().reservedBytes());
    }

    @Test
    void aReserveOverTheBudgetLeavesNoTrace() {
        assertEquals(
                Reason.BUDGET,
                assertThrows(
                                ArenaLimitException.class,
                                () -> SliceArena.builder()
                                        .budget(budget)
                                        .reserve(9 * MIB)
                                        .build())
                        .reason());
        assertEquals(0, budget.reservedBytes());
        assertEquals(List.of(), budget.arenas());
        assertThrows(IllegalArgumentException.class, () -> MemoryBudget.of(-1));
    }

    @Test
    void racingArenasNeverOverdrawIt() {
        AtomicLong granted = new AtomicLong();
        IntStream.range(0, 4).parallel().forEach(_ -> {
            try (SliceArena arena = SliceArena.builder().budget(budget).build()) {
                for (int i = 0; i < 100; i++) {
                    try (ByteSlice _ = ByteSlice.make(arena, 3 * MIB)) {
                        assertTrue(budget.reservedBytes() <= 6 * MIB);
                        granted.incrementAndGet();
                    } catch (ArenaLimitException refused) {
                        assertEquals(3 * MIB, refused.requestedBytes());
                    }
                    arena.trim();
                }
            }
        });
        assertTrue(granted.get() > 0);
        assertEquals(0, budget.reservedBytes());
    }

    @Test
    void anAbandonedArenaShowsInTheProcess() throws InterruptedException {
        Thread owner = Thread.ofPlatform()
                .start(() -> ByteSlice.nil(
                                SliceArena.builder().name("abandoned").build())
                        .remake(100));
        owner.join();
        System.gc();
        try (SliceArena mine = SliceArena.ofConfined()) {
            assertTrue(member("abandoned").ownerDied());
            assertTrue(member("abandoned").toString().startsWith("abandoned (its thread has died): live 1 blocks"));
            assertFalse(member(mine.name()).ownerDied());
        }
    }

    private static MemoryBudget.Member member(String name) {
        return MemoryBudget.process().arenas().stream()
                .filter(member -> member.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    @Tag(ChildJvm.TAG)
    void aPropertyLimitsTheProcess() {
        assertEquals(Long.MAX_VALUE, MemoryBudget.process().limit());
        String output =
                ChildJvm.run(List.of("-Doffslice.maxMemory=3M"), Limited.class).success();
        assertTrue(output.contains("0 of 3145728 bytes") && output.contains("-Doffslice.maxMemory"), output);
    }

    @Test
    void theProcessBudgetReadsItsPropertyOnce() throws IOException, ReflectiveOperationException {
        try (FreshLibrary library = new FreshLibrary()) {
            System.setProperty("offslice.maxMemory", "3M");
            Object budget = library.call(MemoryBudget.class, "process");
            assertEquals("MemoryBudget[reserved 0 of 3145728]", budget.toString());
            System.setProperty("offslice.maxMemory", "4M");
            assertEquals(budget, library.call(MemoryBudget.class, "process"));
        } finally {
            System.clearProperty("offslice.maxMemory");
        }
    }

    @Test
    void aBeanThatKnowsNoBudgetShowsThatOfTheProcess() {
        SliceArenaMXBean bean = (SliceArenaMXBean) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {SliceArenaMXBean.class}, InvocationHandler::invokeDefault);
        long before = MemoryBudget.process().reservedBytes();
        try (SliceArena _ = SliceArena.builder().reserve(MIB).build()) {
            assertEquals(Long.MAX_VALUE, bean.getBudgetLimit());
            assertEquals(before + MIB, bean.getBudgetReservedBytes());
        }
    }

    static final class Limited {
        private Limited() {}

        public static void main(String[] args) {
            try (SliceArena arena =
                    SliceArena.builder().budget(MemoryBudget.of(9 * MIB)).build()) {
                System.out.println(refusal(arena, 4 * MIB, Reason.BUDGET, "process"));
            }
        }
    }

    @Test
    void aBudgetMayBeZeroButNotNegative() {
        assertEquals(0, MemoryBudget.of(0).limit());
        assertThrows(IllegalArgumentException.class, () -> MemoryBudget.of(-1));
    }

    @Test
    void aSizeMayBeAsLargeAsALongHolds() {
        assertEquals(8388607L << 40, ByteCounts.parse("x", "8388607t"));
        assertThrows(IllegalArgumentException.class, () -> ByteCounts.parse("x", "8388608t"));
    }

    @Test
    void sizesAreReadAsTheJvmReadsThem() {
        assertEquals(
                List.of(0L, 17L, 2048L, 5 * MIB, 3L << 30, 1L << 40),
                List.of("0", " 17 ", "2k", "5M", "3g", "1T").stream()
                        .map(text -> ByteCounts.parse("x", text))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-1", "1.5g", "4gb", "g", "9999999t", "99999999999999999999"})
    void aBadSizeIsNamed(String text) {
        assertEquals(
                "x must be a number of bytes, such as 1073741824, 512m or 4g, but is \"" + text + "\"",
                assertThrows(IllegalArgumentException.class, () -> ByteCounts.parse("x", text))
                        .getMessage());
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 8, 16})
    void aRefusalNamesItsTrueCause(int mib) {
        long limit = mib * MIB;
        FlakySource source = new FlakySource(false);
        try (SliceArena arena =
                SliceArena.builder().limit(limit).reserve(limit / 2).build(source)) {
            refusal(arena, limit / 4 * 3, Reason.RESERVE, "reserve(bytes)");
            ByteSlice.nil(arena).remake(8);
            ArenaLimitException full = refusal(arena, limit, Reason.LIMIT, "its limit is reached");
            assertEquals(
                    List.of(limit, 8L, limit / 2, limit),
                    List.of(full.requestedBytes(), full.liveBytes(), full.reservedBytes(), full.limit()));
            source.fails = _ -> true;
            refusal(arena, limit / 2, Reason.SYSTEM, "the system refused");
            source.fails = _ -> false;
        }
        for (long reserve : new long[] {0, limit}) {
            try (SliceArena arena =
                    SliceArena.builder().limit(limit).reserve(reserve).build()) {
                List<ByteSlice> blocks = new ArrayList<>();
                while (arena.stats().liveBytes() < limit) {
                    blocks.add(ByteSlice.make(arena, 64 << 10));
                }
                IntStream.range(0, blocks.size() / 2)
                        .forEach(i -> blocks.get(2 * i).close());
                refusal(arena, limit / 4, Reason.FRAGMENTATION, "fragmented");
            }
        }
        assertEquals(Reason.UNKNOWN, new ArenaLimitException("made by a user").reason());
    }

    /** Each block has one of so many sizes, from 48 bytes up. Nothing is ever released. */
    @ParameterizedTest
    @ValueSource(ints = {1, 100, 5_000, 100_000, 1_000_000})
    void aLeakIsNotCalledFragmentation(int sizes) {
        SplittableRandom random = new SplittableRandom(sizes);
        for (Reason reason : List.of(Reason.LIMIT, Reason.BUDGET)) {
            SliceArena.Builder options = SliceArena.builder().limit(reason == Reason.LIMIT ? 16 * MIB : 64 * MIB);
            try (SliceArena arena = options.budget(MemoryBudget.of(32 * MIB)).build()) {
                ArenaLimitException full = assertThrows(ArenaLimitException.class, () -> {
                    while (true) {
                        ByteSlice.nil(arena).remake(48L + random.nextInt(sizes));
                    }
                });
                assertEquals(reason, full.reason(), full.getMessage());
                assertTrue(full.getMessage().contains("checked()"), full.getMessage());
            }
        }
    }

    private static ArenaLimitException refusal(SliceArena arena, long bytes, Reason reason, String words) {
        ArenaLimitException refusal = assertThrows(ArenaLimitException.class, () -> ByteSlice.make(arena, bytes));
        assertEquals(reason, refusal.reason(), refusal.getMessage());
        assertTrue(refusal.getMessage().contains(words), refusal.getMessage());
        return refusal;
    }
}
