package io.offslice;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.CheckReturnValue;
import io.offslice.internal.map.BytesEntries;
import io.offslice.internal.map.Hasher;
import io.offslice.internal.map.KeyArea;
import io.offslice.internal.map.Operation;
import io.offslice.internal.map.Table;
import io.offslice.internal.memory.ByteArrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code map[string]int64}, in native memory. It copies its keys. The value is often an index into slices.
 *
 * {@snippet :
 * try (var names = BytesMap.make(arena);
 *         var line = ByteSlice.nil(arena).appendUtf8("Oslo;4.5")) {
 *     long id = names.putIfAbsent(line, 0, 4, names.len()); // 0
 *     names.get("Oslo", -1);                                // 0
 * }
 * }
 *
 * <p>A key is any bytes, up to {@link Integer#MAX_VALUE} of them. Give it as a range of a slice of any arena, which is
 * fastest, as an array, or as text that stands for its UTF-8, with {@code ?} for an unpaired surrogate. Equal bytes are
 * the same key in every form.
 *
 * <p>Growth, garbage, threads and exceptions are as for {@link LongMap}.
 */
public final class BytesMap implements AutoCloseable {
    /** An action on an entry. */
    @FunctionalInterface
    public interface Visitor {
        /** Acts on an entry, whose key is a copy that is reused once this returns. */
        void visit(ByteSlice key, long value);
    }

    /** Bytes. How much of a key {@link #toString} shows. */
    private static final int PRINTED_KEY = 64;

    private final MapHeader<BytesEntries> header;
    private final BytesEntries entries;

    /** The buffer for keys, while no traversal has it. One that finds none, being nested or parallel, makes its own. */
    private final AtomicReference<@Nullable VisitedKey> idleBuffer = new AtomicReference<>();

    BytesMap(SliceArena arena, @Nullable SliceScope scope, Hasher hasher, long expectedLen) {
        header = new MapHeader<>("BytesMap", arena, scope, hasher) {
            @Override
            BytesEntries makeEntries(Hasher keyHasher) {
                return new BytesEntries(allocator(), keyHasher, this);
            }

            @Override
            void printKey(StringBuilder text, Table table, long slot) {
                BytesMap.printKey(text, table, slot);
            }

            @Override
            void releaseRest() {
                releaseVisitedKey();
            }
        };
        entries = header.entries;
        header.reserve(expectedLen);
    }

    /**
     * {@code make(map[string]int64)}.
     *
     * @param arena where blocks come from
     * @return a new, empty map, which has no memory yet
     */
    @CheckReturnValue
    public static BytesMap make(SliceArena arena) {
        return make(arena, 0);
    }

    /**
     * {@code make(map[string]int64, expectedLen)}.
     *
     * @param arena where blocks come from
     * @param expectedLen how many entries to take the memory for now, with keys of up to 16 bytes
     * @return a new, empty map
     * @throws IllegalArgumentException if {@code expectedLen} is negative or too large
     * @throws ArenaLimitException if the arena cannot supply the memory; at once, if its limit or a budget rules that out
     */
    @CheckReturnValue
    public static BytesMap make(SliceArena arena, long expectedLen) {
        return new BytesMap(arena, null, Hasher.random(), expectedLen);
    }

    /**
     * {@code make(map[string]int64)}, in a scope, which releases the map.
     *
     * @param scope the scope, whose arena supplies the blocks
     * @return a new, empty map, which has no memory yet
     */
    @CheckReturnValue
    public static BytesMap make(SliceScope scope) {
        return make(scope, 0);
    }

    /**
     * {@code make(map[string]int64, expectedLen)}, in a scope, which releases the map.
     *
     * @param scope the scope, whose arena supplies the blocks
     * @param expectedLen how many entries to take the memory for now, with keys of up to 16 bytes
     * @return a new, empty map
     * @throws IllegalArgumentException if {@code expectedLen} is negative or too large
     * @throws ArenaLimitException if the arena cannot supply the memory; at once, if its limit or a budget rules that out
     */
    @CheckReturnValue
    public static BytesMap make(SliceScope scope, long expectedLen) {
        return new BytesMap(scope.arena(), scope, Hasher.random(), expectedLen);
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
     * {@code _, ok := m[string(s[from:to])]}.
     *
     * @param s holds the key
     * @param from the key's first index
     * @param to the index after its last
     * @return whether the key is there
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= s.len}
     */
    public boolean containsKey(ByteSlice s, long from, long to) {
        return apply(Operation.CONTAINS, s, from, to, 0) != 0;
    }

    /**
     * {@code _, ok := m[string(key)]}.
     *
     * @param key any bytes
     * @return whether the key is there
     */
    public boolean containsKey(byte[] key) {
        return apply(Operation.CONTAINS, key, 0) != 0;
    }

    /**
     * {@code _, ok := m[key]}.
     *
     * @param key text that stands for its UTF-8
     * @return whether the key is there
     */
    public boolean containsKey(CharSequence key) {
        return apply(Operation.CONTAINS, key, 0) != 0;
    }

    /**
     * {@code m[string(s[from:to])]}.
     *
     * @param s holds the key
     * @param from the key's first index
     * @param to the index after its last
     * @param absent what to return if the key is not there
     * @return the value, or {@code absent}
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= s.len}
     */
    public long get(ByteSlice s, long from, long to, long absent) {
        return apply(Operation.GET, s, from, to, absent);
    }

    /**
     * {@code m[string(key)]}.
     *
     * @param key any bytes
     * @param absent what to return if the key is not there
     * @return the value, or {@code absent}
     */
    public long get(byte[] key, long absent) {
        return apply(Operation.GET, key, absent);
    }

    /**
     * {@code m[key]}.
     *
     * @param key text that stands for its UTF-8
     * @param absent what to return if the key is not there
     * @return the value, or {@code absent}
     */
    public long get(CharSequence key, long absent) {
        return apply(Operation.GET, key, absent);
    }

    /**
     * {@code m[string(s[from:to])] = value}.
     *
     * @param s holds the key
     * @param from the key's first index
     * @param to the index after its last
     * @param value its value
     * @return this
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= s.len}
     */
    public BytesMap put(ByteSlice s, long from, long to, long value) {
        apply(Operation.PUT, s, from, to, value);
        return this;
    }

    /**
     * {@code m[string(key)] = value}.
     *
     * @param key any bytes
     * @param value its value
     * @return this
     */
    public BytesMap put(byte[] key, long value) {
        apply(Operation.PUT, key, value);
        return this;
    }

    /**
     * {@code m[key] = value}.
     *
     * @param key text that stands for its UTF-8
     * @param value its value
     * @return this
     */
    public BytesMap put(CharSequence key, long value) {
        apply(Operation.PUT, key, value);
        return this;
    }

    /**
     * Puts a key that is not there, and leaves one that is.
     *
     * @param s holds the key
     * @param from the key's first index
     * @param to the index after its last
     * @param value its value, if it is new
     * @return the value now held
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= s.len}
     */
    public long putIfAbsent(ByteSlice s, long from, long to, long value) {
        return apply(Operation.PUT_IF_ABSENT, s, from, to, value);
    }

    /**
     * Puts a key that is not there, and leaves one that is.
     *
     * @param key any bytes
     * @param value its value, if it is new
     * @return the value now held
     */
    public long putIfAbsent(byte[] key, long value) {
        return apply(Operation.PUT_IF_ABSENT, key, value);
    }

    /**
     * Puts a key that is not there, and leaves one that is.
     *
     * @param key text that stands for its UTF-8
     * @param value its value, if it is new
     * @return the value now held
     */
    public long putIfAbsent(CharSequence key, long value) {
        return apply(Operation.PUT_IF_ABSENT, key, value);
    }

    /**
     * {@code m[string(s[from:to])] += delta}. A new key starts from 0, and the sum wraps.
     *
     * @param s holds the key
     * @param from the key's first index
     * @param to the index after its last
     * @param delta what to add
     * @return the value now held
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= s.len}
     */
    public long add(ByteSlice s, long from, long to, long delta) {
        return apply(Operation.ADD, s, from, to, delta);
    }

    /**
     * {@code m[string(key)] += delta}. A new key starts from 0, and the sum wraps.
     *
     * @param key any bytes
     * @param delta what to add
     * @return the value now held
     */
    public long add(byte[] key, long delta) {
        return apply(Operation.ADD, key, delta);
    }

    /**
     * {@code m[key] += delta}. A new key starts from 0, and the sum wraps.
     *
     * @param key text that stands for its UTF-8
     * @param delta what to add
     * @return the value now held
     */
    public long add(CharSequence key, long delta) {
        return apply(Operation.ADD, key, delta);
    }

    /**
     * {@code delete(m, string(s[from:to]))}. It takes no memory, and the key's bytes serve later keys.
     *
     * @param s holds the key
     * @param from the key's first index
     * @param to the index after its last
     * @return whether the key was there
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= s.len}
     */
    public boolean delete(ByteSlice s, long from, long to) {
        return apply(Operation.DELETE, s, from, to, 0) != 0;
    }

    /**
     * {@code delete(m, string(key))}. It takes no memory, and the key's bytes serve later keys.
     *
     * @param key any bytes
     * @return whether the key was there
     */
    public boolean delete(byte[] key) {
        return apply(Operation.DELETE, key, 0) != 0;
    }

    /**
     * {@code delete(m, key)}. It takes no memory, and the key's bytes serve later keys.
     *
     * @param key text that stands for its UTF-8
     * @return whether the key was there
     */
    public boolean delete(CharSequence key) {
        return apply(Operation.DELETE, key, 0) != 0;
    }

    /**
     * Deletes a key, as {@code delete} does, and returns its value.
     *
     * @param s holds the key
     * @param from the key's first index
     * @param to the index after its last
     * @param absent what to return if the key is not there
     * @return the value that the key had, or {@code absent}
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= s.len}
     * @since 0.2.0
     */
    public long remove(ByteSlice s, long from, long to, long absent) {
        return apply(Operation.REMOVE, s, from, to, absent);
    }

    /**
     * Deletes a key, as {@code delete} does, and returns its value.
     *
     * @param key any bytes
     * @param absent what to return if the key is not there
     * @return the value that the key had, or {@code absent}
     * @since 0.2.0
     */
    public long remove(byte[] key, long absent) {
        return apply(Operation.REMOVE, key, absent);
    }

    /**
     * Deletes a key, as {@code delete} does, and returns its value.
     *
     * @param key text that stands for its UTF-8
     * @param absent what to return if the key is not there
     * @return the value that the key had, or {@code absent}
     * @since 0.2.0
     */
    public long remove(CharSequence key, long absent) {
        return apply(Operation.REMOVE, key, absent);
    }

    private long apply(Operation operation, ByteSlice s, long from, long to, long operand) {
        long at = Bytes.offsetToRead(s, from, to);
        return entries.apply(operation, s.chunk, at, to - from, operand);
    }

    private long apply(Operation operation, Object key, long operand) {
        return entries.apply(operation, Objects.requireNonNull(key, "key"), operand);
    }

    /**
     * {@code for key, value := range m}, in no stated order. The key is a copy in a reused slice, so writing to it does
     * not change the map. To keep a key, append it to another slice, or take a {@code copy} or an {@code alias}.
     *
     * <p>The action may delete entries, which are then not visited, and change the values of those that are there.
     *
     * @param action what to do with each entry
     * @throws java.util.ConcurrentModificationException if the action adds a key, or shrinks or releases the map
     * @throws ArenaLimitException only if the action keeps an alias of a key, and the arena has no block for the next
     */
    public void forEach(Visitor action) {
        header.checkUsableByThisThread();
        Objects.requireNonNull(action, "action");
        int version = entries.version();
        int start = entries.traversalStart();
        VisitedKey idle = idleBuffer.getAndSet(null);
        VisitedKey buffer = idle != null ? idle : new VisitedKey(arena());
        try {
            for (Table table = entries.nextDirty(start, null); table != null; table = entries.nextDirty(start, table)) {
                for (long slot = table.firstUsed(); slot != Table.NONE; slot = table.nextUsed(slot)) {
                    long key = table.key(slot);
                    ByteSlice copy = buffer.show(table.chunk(), KeyArea.startOf(table, key), KeyArea.lenOf(key));
                    action.visit(copy, table.value(slot));
                    entries.checkVersion(version);
                }
            }
        } finally {
            buffer.finish();
            // If the action has released the map, no later call would release the buffer.
            if (entries.version() != version || !idleBuffer.compareAndSet(null, buffer)) {
                buffer.releaseBlock();
            }
        }
    }

    private void releaseVisitedKey() {
        VisitedKey buffer = idleBuffer.getAndSet(null);
        if (buffer != null) {
            buffer.releaseBlock();
            idleBuffer.set(buffer);
        }
    }

    /**
     * {@code clear(m)}: deletes every entry, and keeps the memory. Its cost follows what was put in since the last clear.
     *
     * @return this
     */
    public BytesMap clear() {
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
    public BytesMap shrink() {
        header.shrink();
        return this;
    }

    /**
     * Deletes every entry and gives back all memory. The map stays usable. Never fails for lack of memory.
     *
     * @return this
     */
    public BytesMap release() {
        header.releaseMemory();
        return this;
    }

    /** As {@link #release}, and retires the map. Does nothing if the map or its arena is already closed. */
    @Override
    public void close() {
        header.close();
    }

    /** {@return the entries, such as {@code map[a:1 b:2]}, in no stated order and cut short when there are many} */
    @Override
    public String toString() {
        return header.format();
    }

    private static void printKey(StringBuilder text, Table table, long slot) {
        long key = table.key(slot);
        long len = KeyArea.lenOf(key);
        byte[] bytes = new byte[(int) Math.min(len, PRINTED_KEY)];
        ByteArrays.copyOut(table.chunk(), KeyArea.startOf(table, key), bytes, 0, bytes.length);
        text.append(new String(bytes, UTF_8)).append(len > PRINTED_KEY ? "..." : "");
    }
}
