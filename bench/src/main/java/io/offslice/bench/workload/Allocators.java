package io.offslice.bench.workload;

import io.offslice.SliceArena;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The arena that all threads of a benchmark share, made when first asked for so that no peer's JVM runs the library. */
@State(Scope.Benchmark)
public class Allocators {
    private @Nullable SliceArena arena;

    synchronized Blocks.Portable portable(Contender contender) {
        return switch (contender) {
            case OFFSLICE, CONFINED -> {
                if (arena == null) {
                    arena = contender == Contender.CONFINED ? SliceArena.ofConfined() : SliceArena.ofShared();
                }
                yield new Blocks.Slices(arena);
            }
            case NETTY_ADAPTIVE, NETTY_POOLED -> (Blocks.Portable) Copies.forNetty(NettyBlocks.class, contender);
            default -> throw contender.cannot("making and releasing blocks");
        };
    }

    @TearDown
    public synchronized void close() {
        if (arena != null) {
            arena.close();
        }
    }
}
