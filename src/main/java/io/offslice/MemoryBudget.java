package io.offslice;

import com.google.errorprone.annotations.CheckReturnValue;
import io.offslice.internal.arena.Budget;
import io.offslice.internal.arena.Refusal.Cause;
import io.offslice.internal.size.ByteCounts;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One ceiling on the sum of several arenas' {@linkplain ArenaStats#reservedBytes reserved bytes}. Any thread may use it.
 *
 * {@snippet :
 * MemoryBudget connections = MemoryBudget.of(1L << 30);
 * try (var arena = SliceArena.builder().budget(connections).build()) {
 *     long used = connections.reservedBytes();
 * }
 * }
 *
 * <p>An arena counts until it is closed, even if it has been dropped or its thread has died. A budget never frees or
 * trims an arena: memory that lies idle in one is not there for another until that one is trimmed.
 */
public final class MemoryBudget {
    private static final String MAX_MEMORY = "offslice.maxMemory";

    private static @Nullable MemoryBudget process;

    private final Budget ceiling;

    /** The budget that this one's arenas count towards as well; null for the process's own. */
    private final @Nullable MemoryBudget outer;

    private final Set<SliceArena> open = new LinkedHashSet<>();

    private MemoryBudget(Budget ceiling, @Nullable MemoryBudget outer) {
        this.ceiling = ceiling;
        this.outer = outer;
    }

    /**
     * Makes a budget, for {@link SliceArena.Builder#budget}.
     *
     * @param bytes the limit, 0 or more
     * @return a new budget with no arenas
     */
    @CheckReturnValue
    public static MemoryBudget of(long bytes) {
        if (bytes < 0) {
            throw new IllegalArgumentException("a budget cannot be negative: " + bytes);
        }
        return new MemoryBudget(new Budget(Cause.BUDGET, bytes), process());
    }

    /**
     * Returns the budget that every arena counts towards. Its limit is {@code Long.MAX_VALUE}, unless the system property
     * {@code offslice.maxMemory} gives one in bytes, with {@code k}, {@code m}, {@code g} or {@code t} as in {@code -Xmx}.
     *
     * @return the same budget each time
     * @throws IllegalArgumentException if the property is not a size
     */
    public static synchronized MemoryBudget process() {
        if (process == null) {
            String text = System.getProperty(MAX_MEMORY);
            long limit = text == null ? Long.MAX_VALUE : ByteCounts.parse("-D" + MAX_MEMORY, text);
            process = new MemoryBudget(new Budget(Cause.PROCESS_BUDGET, limit), null);
        }
        return process;
    }

    /** {@return the ceiling on {@link #reservedBytes}} */
    public long limit() {
        return ceiling.limit;
    }

    /** {@return the sum of its arenas' reserved bytes, with any chunk that is on its way from or to the system} */
    public long reservedBytes() {
        return ceiling.reserved();
    }

    /** {@return a snapshot of each arena that has yet to be closed, oldest first} */
    @CheckReturnValue
    public List<Member> arenas() {
        List<SliceArena> arenas;
        synchronized (open) {
            arenas = List.copyOf(open);
        }
        List<Member> members = new ArrayList<>();
        arenas.forEach(arena -> members.add(new Member(arena)));
        return List.copyOf(members);
    }

    @Override
    public String toString() {
        return "MemoryBudget[reserved " + reservedBytes() + (limit() == Long.MAX_VALUE ? "" : " of " + limit()) + "]";
    }

    List<Budget> ceilings() {
        return outer == null ? List.of(ceiling) : List.of(ceiling, outer.ceiling);
    }

    void join(SliceArena arena) {
        for (MemoryBudget budget = this; budget != null; budget = budget.outer) {
            synchronized (budget.open) {
                budget.open.add(arena);
            }
        }
    }

    void leave(SliceArena arena) {
        for (MemoryBudget budget = this; budget != null; budget = budget.outer) {
            synchronized (budget.open) {
                budget.open.remove(arena);
            }
        }
    }

    /** What a budget shows of one arena. Later releases may add members. */
    public static final class Member {
        private final String name;
        private final ArenaStats stats;
        private final boolean ownerDied;

        private Member(SliceArena arena) {
            name = arena.name();
            stats = arena.stats();
            ownerDied = arena.allocator.ownerHasDied();
        }

        /** {@return the arena's name} */
        public String name() {
            return name;
        }

        /** {@return the arena's statistics} */
        public ArenaStats stats() {
            return stats;
        }

        /**
         * {@return whether the arena is confined to a thread that has ended} In {@linkplain SliceArena#isNative native
         * mode} any thread may then close it. In portable mode none can.
         */
        public boolean ownerDied() {
            return ownerDied;
        }

        @Override
        public String toString() {
            return name + (ownerDied ? " (its thread has died): " : ": ") + stats;
        }
    }
}
