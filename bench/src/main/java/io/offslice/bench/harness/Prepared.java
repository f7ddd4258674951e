package io.offslice.bench.harness;

import io.offslice.SliceArena;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The base of every JMH benchmark: it prepares the JVM, and has the default settings. A fork counts by its best
 * iteration, so the measured iterations also serve as the end of the warm-up. JMH's options override the settings.
 *
 * <p>A benchmark method returns a digest of its work, on which all libraries must agree. A method whose name ends in
 * {@code Loop} is never inlined, so each loop is compiled by itself, as it would be in a program.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 150, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 6, time = 70, timeUnit = TimeUnit.MILLISECONDS)
public abstract class Prepared {
    /** The first value that benchmarks store. It lies beyond the cache of {@code Long.valueOf}. */
    protected static final long SEED = 1L << 40;

    /** Several ticks of the clock by which the system counts a process's time. */
    private static final Duration QUIET = Duration.ofMillis(50);

    /** Each is made on first use, so that a peer's JVM never runs offslice. */
    private static final ThreadLocal<@Nullable SliceArena> ARENAS = new ThreadLocal<>();

    /** The launcher sets this, together with the JVM flags that it stands for. */
    @Param("PORTABLE")
    public Implementation impl;

    @Setup
    public final void setUp() throws Exception {
        if (!impl.name().equals(System.getProperty("offslice.bench.impl"))) {
            throw new IllegalStateException("this JVM lacks the flags of " + impl + ": start JMH with ./run bench jmh");
        }
        prepareJvm();
        awaitIdleCompiler();
        open();
    }

    /**
     * The preparation leaves C2 a backlog, which a service that has run for long does not have. While that lasts, HotSpot
     * gathers no profile of newly hot methods, and may compile a benchmark without one. No API shows the backlog, but it
     * is all that uses the processor here.
     */
    private static void awaitIdleCompiler() throws InterruptedException {
        Duration used = processorTime();
        Duration before;
        do {
            before = used;
            Thread.sleep(QUIET);
            used = processorTime();
        } while (used.minus(before).compareTo(QUIET.dividedBy(2)) > 0);
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    @TearDown
    public final void tearDown() throws Exception {
        close();
        SliceArena arena = ARENAS.get();
        if (arena != null) {
            ARENAS.remove();
            arena.close();
        }
    }

    protected void prepareJvm() {
        impl.prepareJvm();
    }

    /** Builds the benchmark's data, once for each fork. */
    protected void open() throws Exception {}

    /** Releases what {@link #open} made outside {@link #arena}. */
    protected void close() throws Exception {}

    /** Returns this thread's confined arena, which is closed at the end of the fork. */
    protected static SliceArena arena() {
        SliceArena arena = ARENAS.get();
        if (arena == null) {
            arena = SliceArena.ofConfined();
            ARENAS.set(arena);
        }
        return arena;
    }
}
