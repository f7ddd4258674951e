package io.offslice.toolbox;

import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.testing.Arenas;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs a subclass's tests for each element type in each kind of arena, and fails one that leaves a block live. */
@ParameterizedClass
@MethodSource("cases")
abstract class EveryPrimitive {
    @Parameter(0)
    Primitive type;

    @Parameter(1)
    Arenas kind;

    SliceArena arena;

    static Stream<Arguments> cases() {
        return Arrays.stream(Primitive.values())
                .flatMap(type -> Arrays.stream(Arenas.values()).map(kind -> Arguments.of(type, kind)));
    }

    @BeforeEach
    void open() {
        arena = kind.open();
    }

    @AfterEach
    void close() {
        long live = arena.stats().liveBlocks();
        arena.close();
        Assertions.assertEquals(0, live, "live blocks");
    }

    Slice of(Number... values) {
        return type.of(arena, List.of(values));
    }

    Object call(Slice slice, String name, Object... args) {
        return type.call(slice, name, args);
    }

    void assertHolds(Slice slice, Number... values) {
        Assertions.assertEquals(type.boxes(values), type.read(slice));
    }
}
