package io.offslice.misuse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ArenaLimitException;
import io.offslice.ByteSlice;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.SliceScope;
import io.offslice.testing.Arenas;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.function.Executable;

/** The system, and not the arena's limit, runs out. */
@EnabledOnOs(OS.LINUX)
class SystemRefusalTest {
    private static final long CAP = 768 << 20;

    @Test
    void underACapOnAddressSpace() {
        // The C library would set aside 64 MiB for each thread.
        String script = "ulimit -v " + (CAP >> 10) + " && MALLOC_ARENA_MAX=1 exec \"$@\"";
        List<String> command = new ArrayList<>(List.of("sh", "-c", script, "sh"));
        command.addAll(Scenarios.command(
                SystemRefusalTest.class,
                "-Xmx32m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:CompressedClassSpaceSize=32m",
                "-XX:ReservedCodeCacheSize=32m"));
        Scenarios.assertPass(SystemRefusalTest.class, command);
    }

    @Scenarios.Scenario
    static void aRequestAboveTheCapChangesNothing() {
        for (Arenas kind : Arenas.values()) {
            try (SliceArena arena = kind.builder().limit(Long.MAX_VALUE).build();
                    LongSlice slice = LongSlice.of(arena, 1, 2)) {
                assertRefused(() -> slice.extend(CAP));
                assertRefused(() -> slice.remake(CAP));
                assertEquals("[1 2 3]", slice.append(3).toString());
                assertEquals(1, arena.stats().liveBlocks());
                assertEquals(2, arena.stats().refusals());
            }
            assertRefused(() -> kind.builder().limit(CAP).reserve(CAP).build().close());
        }
    }

    @Scenarios.Scenario
    static void releasedMemoryServesAgainAfterARefusal() {
        try (SliceArena arena = SliceArena.builder().limit(Long.MAX_VALUE).build()) {
            SliceScope scope = arena.newScope();
            List<ByteSlice> held = new ArrayList<>();
            assertRefused(() -> {
                while (true) {
                    held.add(ByteSlice.make(scope, CAP / 12));
                }
            });
            assertEquals(held.size(), arena.stats().liveBlocks());
            scope.release();
            assertEquals(0, ByteSlice.make(scope, CAP / 12).get(CAP / 12 - 1));
        }
    }

    private static void assertRefused(Executable request) {
        String message = assertThrows(ArenaLimitException.class, request).getMessage();
        assertTrue(message.contains("the system refused memory"), message);
    }
}
