package io.offslice;

import com.google.errorprone.annotations.CheckReturnValue;
import io.offslice.internal.map.Hasher;
import io.offslice.internal.map.LongEntries;
import io.offslice.internal.map.Operation;
import io.offslice.internal.map.Table;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code map[int64]int64}, in native memory. No key or value is reserved. The value is often an index into slices.
 *
 * {@snippet :
 * try (var rows = LongMap.make(arena)) {
 *     rows.put(4711, 0).put(4712, 1);
 *     rows.get(4712, -1); // 1
 *     rows.get(9999, -1); // -1
 * }
 * }
 *
 * <p>The entries are in tables of about eleven thousand at most, and an insert rehashes no more than one of them. A map
 * whose size is steady takes no more memory, however many keys pass through it. Each map hashes with its own random
 * seed. Nothing but the factories, {@code shrink}, {@code toString} and growth to a new size makes garbage. Any method
 * may throw the following, and has then changed nothing.
 *
 * <ul>
 *   <li>{@link IllegalStateException} if the map or its arena is closed, or a race or a stray write has damaged it
 *   <li>{@link WrongThreadException} if the arena is confined to another thread
 *   <li>{@link ArenaLimitException} if a new key needs a block and cannot have one
 * </ul>
 *
 * <p>In a shared arena many threads may read a map while none changes it. {@code equals} is identity.
 */
public final class LongMap implements AutoCloseable {
    /** An action on an entry. */
    @FunctionalInterface
    public interface Visitor {
        /** Acts on an entry. */
        void visit(long key, long value);
    }

    private final MapHeader<LongEntries> header;
    private final LongEntries entries;

    LongMap(SliceArena arena, @Nullable SliceScope scope, Hasher hasher, long expectedLen) {
        header = new MapHeader<>("LongMap", arena, scope, hasher) {
            @Override
            LongEntries makeEntries(Hasher keyHasher) {
                return new LongEntries(allocator(), keyHasher, this);
            }

            @Override
            void printKey(StringBuilder text, Table table, long slot) {
                text.append(table.key(slot));
            }
        };
        entries = header.entries;
        header.reserve(expectedLen);
    }

    /**
     * {@code make(map[int64]int64)}.
     *
     * @param arena where blocks come from
     * @return a new, empty map, which has no memory yet
     */
    @CheckReturnValue
    public static LongMap make(SliceArena arena) {
        return make(arena, 0);
    }

    /**
     * {@code make(map[int64]int64, expectedLen)}.
     *
     * @param arena where blocks come from
     * @param expectedLen how many entries to take the memory for now
     * @return a new, empty map
     * @throws IllegalArgumentException if {@code expectedLen} is negative or too large
     * @throws ArenaLimitException if the arena cannot supply the memory; at once, if its limit or a budget rules that out
     */
    @CheckReturnValue
    public static LongMap make(SliceArena arena, long expectedLen) {
        return new LongMap(arena, null, Hasher.random(), expectedLen);
    }

    /**
     * {@code make(map[int64]int64)}, in a scope, which releases the map.
     *
     * @param scope the scope, whose arena supplies the blocks
     * @return a new, empty map, which has no memory yet
     */
    @CheckReturnValue
    public static LongMap make(SliceScope scope) {
        return make(scope, 0);
    }

    /**
     * {@code make(map[int64]int64, expectedLen)}, in a scope, which releases the map.
     *
     * @param scope the scope, whose arena supplies the blocks
     * @param expectedLen how many entries to take the memory for now
     * @return a new, empty map
     * @throws IllegalArgumentException if {@code expectedLen} is negative or too large
     * @throws ArenaLimitException if the arena cannot supply the memory; at once, if its limit or a budget rules that out
     */
    @CheckReturnValue
    public static LongMap make(SliceScope scope, long expectedLen) {
        return new LongMap(scope.arena(), scope, Hasher.random(), expectedLen);
    }

    /** {@return the arena that supplies the map's blocks} */
    public SliceArena arena() {
        return header.arena();
    }

    /** {@return {@code len(m)}} */
    public long len() {
        return header.entryCount();
    }

    /** {@return {@code len(m) == 0}} */
    public boolean isEmpty() {
        return len() == 0;
    }

    /**
     * {@code _, ok := m[key]}.
     *
     * @param key any number
     * @return whether the key is there
     */
    public boolean containsKey(long key) {
        return entries.contains(key);
    }

    /**
     * {@code m[key]}.
     *
     * @param key any number
     * @param absent what to return if the key is not there
     * @return the value, or {@code absent}
     */
    public long get(long key, long absent) {
        return entries.get(key, absent);
    }

    /**
     * {@code m[key] = value}.
     *
     * @param key any number
     * @param value its value
     * @return this
     */
    public LongMap put(long key, long value) {
        entries.apply(Operation.PUT, key, value);
        return this;
    }

    /**
     * Puts a key that is not there, and leaves one that is.
     *
     * @param key any number
     * @param value its value, if it is new
     * @return the value now held
     */
    public long putIfAbsent(long key, long value) {
        return entries.apply(Operation.PUT_IF_ABSENT, key, value);
    }

    /**
     * {@code m[key] += delta}. A new key starts from 0, and the sum wraps.
     *
     * @param key any number
     * @param delta what to add
     * @return the value now held
     */
    public long add(long key, long delta) {
        return entries.apply(Operation.ADD, key, delta);
    }

    /**
     * {@code delete(m, key)}. It takes no memory, and gives none back.
     *
     * @param key any number
     * @return whether the key was there
     */
    public boolean delete(long key) {
        return entries.apply(Operation.DELETE, key, 0) != 0;
    }

    /**
     * Deletes a key, as {@code delete} does, and returns its value.
     *
     * @param key any number
     * @param absent what to return if the key is not there
     * @return the value that the key had, or {@code absent}
     * @since 0.2.0
     */
    public long remove(long key, long absent) {
        return entries.apply(Operation.REMOVE, key, absent);
    }

    /**
     * {@code for key, value := range m}, in no stated order.
     *
     * <p>The action may delete entries, which are then not visited, and change the values of those that are there.
     *
     * @param action what to do with each entry
     * @throws java.util.ConcurrentModificationException if the action adds a key, or shrinks or releases the map
     */
    public void forEach(Visitor action) {
        header.checkUsable();
        Objects.requireNonNull(action, "action");
        int version = entries.version();
        int start = entries.traversalStart();
        for (Table table = entries.nextDirty(start, null); table != null; table = entries.nextDirty(start, table)) {
            for (long slot = table.firstUsed(); slot != Table.NONE; slot = table.nextUsed(slot)) {
                action.visit(table.key(slot), table.value(slot));
                entries.checkVersion(version);
            }
        }
    }

    /**
     * {@code clear(m)}: deletes every entry, and keeps the memory. Its cost follows what was put in since the last clear.
     *
     * @return this
     */
    public LongMap clear() {
        header.clear();
        return this;
    }

    /**
     * Gives back the memory that the entries do not need, or all of it if there are none. It may move every entry, a
     * table at a time, so the arena's limit must allow one more table. If that is refused, the entries are as they
     * were, and what was given back stays so.
     *
     * @return this
     */
    public LongMap shrink() {
        header.shrink();
        return this;
    }

    /**
     * Deletes every entry and gives back all memory. The map stays usable. Never fails for lack of memory.
     *
     * @return this
     */
    public LongMap release() {
        header.releaseMemory();
        return this;
    }

    /** As {@link #release}, and retires the map. Does nothing if the map or its arena is already closed. */
    @Override
    public void close() {
        header.close();
    }

    /** {@return the entries, such as {@code map[1:10 2:20]}, in no stated order and cut short when there are many} */
    @Override
    public String toString() {
        return header.format();
    }
}
