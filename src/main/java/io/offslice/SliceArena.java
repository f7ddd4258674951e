package io.offslice;

import com.google.errorprone.annotations.CheckReturnValue;
import io.offslice.internal.arena.Allocator;
import io.offslice.internal.arena.Finding;
import io.offslice.internal.arena.Refusal;
import io.offslice.internal.log.OpenFiles;
import io.offslice.internal.memory.MemorySource;
import io.offslice.internal.memory.NativeMode;
import io.offslice.internal.monitor.OptionalModules;
import io.offslice.internal.size.SizeClasses;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Supplies slices with blocks of native memory, in Go's size classes. Make few arenas and keep them long.
 *
 * {@snippet :
 * try (var arena = SliceArena.builder().name("orders").limit(1L << 30).reserve(64 << 20).build();
 *         var ids = LongSlice.nil(arena)) {
 *     ids.append(42);
 * }
 * }
 *
 * <p>Only {@link #close} frees an arena's memory; the collector does not. Memory that slices release stays with the
 * arena, for any size of block, until {@link #trim} or {@link #trimIdle}.
 */
public final class SliceArena implements AutoCloseable {
    private static final AtomicLong UNNAMED = new AtomicLong();
    private static final Function<Holder, String> DESCRIBE = Holder::describe;
    private static final LongSupplier SYSTEM_CLOCK = System::nanoTime;
    private static final Function<Refusal, RuntimeException> REFUSED = ArenaLimitException::new;

    static {
        OpenFiles.findWith(arena -> ((SliceArena) arena).files);
    }

    final Allocator allocator;
    final Growth growth;

    /** Null unless the arena is checked. */
    final @Nullable Leaks<Holder> leaks;

    final OpenFiles files;

    /** The home of the headers that are in no scope. */
    final Home home;

    /** The one that the user gave, or else the process's. */
    final MemoryBudget budget;

    private final String name;
    private final long limit;
    private final boolean shared;
    private @Nullable Runnable unregisterBean;

    private SliceArena(Builder options, MemorySource source) {
        name = options.name != null ? options.name : "arena-" + UNNAMED.incrementAndGet();
        limit = options.limit;
        shared = options.shared;
        growth = options.growth;
        leaks = options.checked ? new Leaks<>(DESCRIBE) : null;
        budget = options.budget != null ? options.budget : MemoryBudget.process();
        allocator = new Allocator(
                new Allocator.Settings(
                        name,
                        shared,
                        options.checked,
                        limit,
                        options.reserve,
                        budget.ceilings(),
                        options.clock,
                        REFUSED),
                source);
        files = new OpenFiles(allocator, options.checked);
        home = new Home(this, options.checked);
    }

    /** {@return a new arena that only this thread may use, with the default options} */
    @CheckReturnValue
    public static SliceArena ofConfined() {
        return builder().build();
    }

    /** {@return a new arena that any thread may use, with the default options} */
    @CheckReturnValue
    public static SliceArena ofShared() {
        return builder().shared().build();
    }

    /** {@return a builder with the default options} */
    @CheckReturnValue
    public static Builder builder() {
        return new Builder();
    }

    /**
     * {@return whether this JVM's arenas run in native mode, and not in portable mode} On the class path, any library's
     * first restricted call turns native mode on, if it comes before the first arena.
     *
     * @since 0.2.0
     */
    public static boolean isNative() {
        return NativeMode.ENABLED;
    }

    /**
     * Returns the number of bytes that an arena really takes for a request: the size of the request's size class or,
     * above 32 KiB, whole pages of 8 KiB. For example, {@code sizeClass(40)} is 48.
     *
     * @param bytes the size of a request, in bytes
     * @return the size in bytes of the smallest block that holds it, not the number of a class; 0 for 0
     * @throws IllegalArgumentException unless {@code bytes} is from 0 to 2<sup>48</sup>
     */
    public static long sizeClass(long bytes) {
        if (!Growth.fits(bytes, 1)) {
            throw new IllegalArgumentException("no block holds " + bytes + " bytes");
        }
        return SizeClasses.roundupsize(bytes);
    }

    /** {@return the name that messages, the MXBean and Flight Recorder events use} */
    public String name() {
        return name;
    }

    /** {@return which Go's capacities slices get} */
    public Growth growth() {
        return growth;
    }

    /** {@return whether any thread may use this arena} */
    public boolean isShared() {
        return shared;
    }

    /** {@return whether {@link #close} has yet to be called} */
    public boolean isOpen() {
        return allocator.isOpenNow();
    }

    /** {@return a new, reusable scope} */
    @CheckReturnValue
    public SliceScope newScope() {
        allocator.checkAccess();
        return new SliceScope(this);
    }

    /**
     * Reads the statistics. Any thread may, of a confined or a closed arena too, and it takes no lock.
     *
     * @return a new snapshot
     */
    @CheckReturnValue
    public ArenaStats stats() {
        return new ArenaStats(allocator, limit).refresh();
    }

    /**
     * Gives the system back every chunk that holds no live block, other than the {@linkplain Builder#reserve reserve}.
     * Native mode gives back the free pages inside the other chunks too. In portable mode, once the process's arenas
     * have freed 4 MiB, this also has the C library return what it has kept, if the JVM has the module
     * {@code jdk.management}. That takes milliseconds and makes garbage, and in a shared arena each chunk costs a
     * handshake with all threads, so keep this off hot paths. The first such call also starts the platform's MBean
     * server, which takes hundreds of milliseconds.
     *
     * @throws IllegalStateException if the arena is closed
     * @throws WrongThreadException if the arena is confined to another thread
     */
    public void trim() {
        allocator.checkAccess();
        allocator.trim();
    }

    /**
     * As {@link #trim}, for memory that has gone unused for some time, and a step at a time: a call stops once it has
     * given back 16 MiB, or one longer chunk. It is meant for an event loop or a scheduler, and is cheap when there is
     * nothing to do. A small block that the arena had cached counts as unused from the first call that finds it.
     * It never trims the C library's heap.
     *
     * @param idle how long memory must have been unused
     * @return the bytes given back, and 0 once there are no more. Those from inside a chunk, in native mode, still
     *     count as {@linkplain ArenaStats#reservedBytes reserved}
     * @throws IllegalArgumentException if the duration is negative
     * @throws IllegalStateException if the arena is closed
     * @throws WrongThreadException if the arena is confined to another thread
     */
    public long trimIdle(Duration idle) {
        if (idle.isNegative()) {
            throw new IllegalArgumentException("the idle time cannot be negative: " + idle);
        }
        allocator.checkAccess();
        // Half the range is 146 years, so subtracting times cannot overflow.
        return allocator.trimIdle(Math.min(TimeUnit.NANOSECONDS.convert(idle), Long.MAX_VALUE / 2));
    }

    /**
     * Frees all memory, and closes the arena's logs and journals. Headers may still be live: using one then throws, and
     * closing one does nothing. A second call does nothing. In {@linkplain #isNative native mode}, any thread may close a
     * confined arena whose thread has ended.
     *
     * @throws IllegalStateException if a channel, a native call, Netty or Arrow still has some of the memory, in which case the
     *     arena is closed to all work and a later call frees the rest; or, with all memory freed, if the arena is
     *     {@linkplain Builder#checked checked} and has found mistakes
     * @throws UncheckedIOException if a log or journal that was still open cannot be forced. All is closed even so
     * @throws WrongThreadException if the arena is confined to another thread, unless that has ended and either the mode
     *     is native or the arena holds no memory. The logs and journals of a thread that has ended are closed even so
     */
    @Override
    public void close() {
        if (files.checkMayClose() && !isNative() && allocator.reservesMemory()) {
            WrongThreadException refusal = new WrongThreadException("arena " + name + " is confined to a thread that"
                    + " has ended, and in portable mode the JDK lets no other thread free its memory; close it before"
                    + " its thread ends, use SliceArena.ofShared(), or run in native mode");
            throw withSuppressed(refusal, files.closeAll());
        }
        // The allocator is out of users' reach, so nobody else locks it.
        synchronized (allocator) {
            // Freeing needs no Java heap, so it comes before the steps that do.
            List<Finding> staleWrites = allocator.shutDown();
            boolean freed = allocator.freeAll();
            if (freed) {
                budget.leave(this);
            }
            if (unregisterBean != null) {
                unregisterBean.run();
                unregisterBean = null;
            }
            List<Finding> openFiles = leaks != null ? files.findings() : List.of();
            IOException unforced = files.closeAll();
            try {
                if (!freed) {
                    throw new IllegalStateException("arena " + name + " is closed, but a channel or a native call is"
                            + " still using some of its memory, or Netty or Arrow still holds some; call close() again"
                            + " when that has ended");
                }
                if (leaks != null) {
                    leaks.report(name, staleWrites, openFiles);
                }
            } catch (IllegalStateException e) {
                throw withSuppressed(e, unforced);
            }
            if (unforced != null) {
                throw new UncheckedIOException(unforced);
            }
        }
    }

    private static RuntimeException withSuppressed(RuntimeException failure, @Nullable IOException other) {
        if (other != null) {
            failure.addSuppressed(other);
        }
        return failure;
    }

    @Override
    public String toString() {
        return "SliceArena[" + name + (shared ? ", shared" : ", confined") + (isOpen() ? "]" : ", closed]");
    }

    /** The options of an arena. */
    public static final class Builder {
        private @Nullable String name;
        private boolean shared;
        private boolean checked;
        private boolean jmx;
        private Growth growth = Growth.GO_1_18;
        private long limit = Runtime.getRuntime().maxMemory();
        private long reserve;
        private @Nullable MemoryBudget budget;
        private LongSupplier clock = SYSTEM_CLOCK;

        private Builder() {}

        /**
         * Names the arena. The default is {@code arena-1}, {@code arena-2} and so on.
         *
         * @param name any text that is not blank
         * @return this
         */
        public Builder name(String name) {
            if (name.isBlank()) {
                throw new IllegalArgumentException("an arena's name cannot be blank");
            }
            this.name = name;
            return this;
        }

        /**
         * Lets any thread use the arena. Otherwise only the thread that builds it may.
         *
         * @return this
         */
        public Builder shared() {
            shared = true;
            return this;
        }

        /**
         * Chooses which Go's capacities slices get. The default is {@link Growth#GO_1_18}.
         *
         * @param growth the rule
         * @return this
         */
        public Builder growth(Growth growth) {
            this.growth = Objects.requireNonNull(growth, "growth");
            return this;
        }

        /**
         * Sets the ceiling on {@link ArenaStats#reservedBytes}. During a growth the old and the new block both count,
         * and a capacity is never trimmed to fit. The default is the JVM's maximum heap size.
         *
         * @param bytes the limit, 0 or more; memory is taken in pages of 8 KiB
         * @return this
         */
        public Builder limit(long bytes) {
            limit = checkSize("limit", bytes);
            return this;
        }

        /**
         * Counts the arena's reserved bytes towards a budget that other arenas may share. Its own limit still applies,
         * and so does {@link MemoryBudget#process}.
         *
         * @param budget the budget
         * @return this
         */
        public Builder budget(MemoryBudget budget) {
            this.budget = Objects.requireNonNull(budget, "budget");
            return this;
        }

        /**
         * Takes and touches memory at the start and keeps it through {@link SliceArena#trim}, so that the hot path
         * meets no page fault.
         *
         * @param bytes the reserve, from 0 to the limit
         * @return this
         */
        public Builder reserve(long bytes) {
            reserve = checkSize("reserve", bytes);
            return this;
        }

        /**
         * For tests: makes {@link SliceArena#close} report slices that were never released, logs left open and writes
         * through stale borrowed segments, with where each was made and released.
         * It costs stack traces and held-back memory.
         *
         * @return this
         */
        public Builder checked() {
            checked = true;
            return this;
        }

        /**
         * Registers a {@link SliceArenaMXBean} with the platform's server until the arena closes. It needs the module
         * {@code java.management}.
         *
         * @return this
         */
        public Builder jmx() {
            jmx = true;
            return this;
        }

        /** For tests: the time in nanoseconds, by which {@link SliceArena#trimIdle} tells how long memory was unused. */
        Builder clock(LongSupplier clock) {
            this.clock = clock;
            return this;
        }

        /**
         * Builds an arena.
         *
         * @return a new arena, which the caller closes
         * @throws IllegalArgumentException if the reserve is above the limit
         * @throws ArenaLimitException if a budget or the system refuses the reserve
         * @throws IllegalStateException if the MXBean cannot be registered, or native mode lacks native access
         * @throws UnsupportedOperationException if native mode is asked for on a platform that lacks it
         */
        @CheckReturnValue
        public SliceArena build() {
            return build(MemorySource.of(shared));
        }

        SliceArena build(MemorySource source) {
            Initialisers.initialise();
            if (reserve > Math.min(limit, SizeClasses.MAX_BLOCK)) {
                throw new IllegalArgumentException("the reserve of " + reserve + " bytes is above the limit of "
                        + Math.min(limit, SizeClasses.MAX_BLOCK) + "; raise that with limit(bytes)");
            }
            if (jmx && !OptionalModules.canRead("java.management")) {
                throw new IllegalStateException("jmx() needs the module java.management: add it with --add-modules");
            }
            SliceArena arena = new SliceArena(this, source);
            try {
                arena.budget.join(arena);
                arena.unregisterBean = jmx ? ArenaBean.register(arena) : null;
            } catch (RuntimeException e) {
                arena.close();
                throw e;
            }
            return arena;
        }

        private static long checkSize(String what, long bytes) {
            if (bytes < 0) {
                throw new IllegalArgumentException("the " + what + " cannot be negative: " + bytes);
            }
            return bytes;
        }
    }
}
