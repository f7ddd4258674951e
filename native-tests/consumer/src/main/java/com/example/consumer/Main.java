package com.example.consumer;

import io.offslice.ArenaLimitException;
import io.offslice.ByteSlice;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import java.util.List;

/** Takes each kind of arena through growth, refusal and trimming: the paths that touch optional JDK modules. */
public final class Main {
    private static final long LIMIT = 64L << 20;

    private Main() {}

    public static void main(String[] args) {
        for (var builder : List.of(
                SliceArena.builder(),
                SliceArena.builder().shared(),
                SliceArena.builder().checked())) {
            try (var arena = builder.limit(LIMIT).build()) {
                try (var s = LongSlice.of(arena, 1, 2);
                        var head = s.slice(0, 1)) {
                    s.appendAll(4, 5, 6);
                    s.set(0, 99);
                    System.out.print(s + " cap " + s.cap() + ", head " + head);
                }
                try {
                    ByteSlice.make(arena, 2 * LIMIT).close();
                } catch (ArenaLimitException e) {
                    System.out.print(", refused");
                }
                arena.trim();
                System.out.println(", live " + arena.stats().liveBlocks());
            }
        }
    }
}
