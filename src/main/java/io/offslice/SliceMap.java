package io.offslice;

import com.google.errorprone.annotations.CheckReturnValue;
import io.offslice.internal.element.ElementType;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Go's {@code map[int64][]T}, in native memory, with no Java object for a key or a row. No key is reserved, and a key
 * may have an empty row.
 *
 * {@snippet :
 * try (var cursor = LongSlice.nil(arena);
 *         var orders = SliceMap.make(arena, cursor)) {
 *     LongSlice.appendTo(orders, 4711, 42);    // m[4711] = append(m[4711], 42)
 *     orders.edit(4711, row -> row.append(43));
 *     orders.view(4711, cursor).get(1);        // 43
 * }
 * }
 *
 * <p>The keys are kept as in a {@link LongMap}, so a new key rehashes one small table at most, and a map of steady size
 * takes no more memory however many keys pass through it. The rows are kept as in a {@link SliceTable}. Nothing but the
 * factories, {@code shrink}, {@code toString} and growth to a new size makes garbage. Any method may throw what {@code
 * LongMap} lists, or {@link IllegalArgumentException} for a slice of another arena, type or layout, and has then lost no
 * row and added no key.
 *
 * <p>In a shared arena many threads may read a map, each with its own cursor, while none changes it.
 *
 * @param <S> the type of a row
 * @since 0.3.0
 */
public final class SliceMap<S extends Slice> implements AutoCloseable {
    /**
     * An action on a key and its row.
     *
     * @param <S> the type of a row
     */
    @FunctionalInterface
    public interface Visitor<S extends Slice> {
        /** Acts on a key and a view of its row. The header is reused once the call returns. */
        void visit(long key, S row);
    }

    private final KeyedCells cells;

    private SliceMap(KeyedCells cells) {
        this.cells = cells;
    }

    /**
     * {@code make(map[int64][]T)}.
     *
     * @param like any slice of the rows' type and layout; the map does not keep it
     * @return a new, empty map, which has no memory yet
     */
    @CheckReturnValue
    public static <S extends Slice> SliceMap<S> make(SliceArena arena, S like) {
        return new SliceMap<>(new KeyedCells(arena, null, like));
    }

    /**
     * {@code make(map[int64][]T)}, in a scope, which releases the map and its rows.
     *
     * @param like any slice of the rows' type and layout; the map does not keep it
     * @return a new, empty map, which has no memory yet
     */
    @CheckReturnValue
    public static <S extends Slice> SliceMap<S> make(SliceScope scope, S like) {
        return new SliceMap<>(new KeyedCells(scope.arena, scope, like));
    }

    /** {@return the arena that supplies the map's and its rows' blocks} */
    public SliceArena arena() {
        return cells.arena();
    }

    /** {@return {@code len(m)}: the number of keys} */
    public long len() {
        return cells.entryCount();
    }

    /** {@return {@code len(m) == 0}} */
    public boolean isEmpty() {
        return len() == 0;
    }

    /** {@return whether the key is there, even with an empty row} */
    public boolean containsKey(long key) {
        return cells.entries.contains(key);
    }

    /** {@return {@code len(m[key])}, which is 0 for a missing key} */
    public long rowLen(long key) {
        return cells.rowLen(key);
    }

    /**
     * {@code cursor = m[key]}, which is nil for a missing key. The cursor releases what it held, and shares the row's
     * block until it is next changed or released. An append to the cursor does not lengthen the row.
     *
     * @return the cursor
     */
    public S view(long key, S cursor) {
        cells.checkUsableByThisThread();
        cells.rows.checkHolds(cursor);
        cells.view(key, cursor);
        return cursor;
    }

    /**
     * Lends a row to an action, which may change its length and must not keep the header. The row is back in place
     * afterwards, as the action left it, even if the action throws. A missing key is added with a nil row, and is taken
     * out again if the action throws.
     *
     * <p>The action may view, append to, add and delete other keys. It gets {@link IllegalStateException} if it reaches
     * this row through the map, or edits, traverses, clears, shrinks, releases or closes the map.
     *
     * @return this
     */
    @SuppressWarnings("unchecked") // The header is of the class of the factory's S.
    public SliceMap<S> edit(long key, Consumer<? super S> action) {
        cells.checkUsableByThisThread();
        cells.edit(key, (Consumer<Slice>) Objects.requireNonNull(action, "action"));
        return this;
    }

    /** What the primitive slices' {@code appendTo} do. */
    void appendBits(long key, long bits, ElementType type, long size) {
        cells.checkUsableByThisThread();
        cells.rows.checkElements(type);
        cells.appendTo(key, bits, size);
    }

    /**
     * {@code delete(m, key)}: releases the row. The key's own memory stays for the next new key.
     *
     * @return whether the key was there
     */
    public boolean delete(long key) {
        cells.checkUsableByThisThread();
        return cells.delete(key);
    }

    /**
     * {@code for key, row := range m}, in no stated order. Each row is a {@linkplain #view view}.
     *
     * <p>The action may delete keys, which are then not visited, and edit or append to those that are there.
     *
     * @throws java.util.ConcurrentModificationException if the action adds a key, or shrinks or releases the map
     */
    @SuppressWarnings("unchecked") // The header is of the class of the factory's S.
    public void forEach(Visitor<? super S> action) {
        cells.checkUsableByThisThread();
        cells.forEach((Visitor<Slice>) Objects.requireNonNull(action, "action"));
    }

    /**
     * {@code clear(m)}: deletes every key and releases its row, and keeps the memory for keys.
     *
     * @return this
     */
    public SliceMap<S> clear() {
        cells.clear();
        return this;
    }

    /**
     * Gives back the memory that the keys do not need, as {@link LongMap#shrink} does. The rows keep their own blocks and
     * capacities.
     *
     * @return this
     */
    public SliceMap<S> shrink() {
        cells.shrink();
        return this;
    }

    /**
     * Deletes every key and gives back all memory. The map stays usable. Never fails for lack of memory.
     *
     * @return this
     * @throws IllegalStateException if cells were damaged, once all else has been released
     */
    public SliceMap<S> release() {
        cells.rows.checkNoEdit();
        cells.releaseMemory();
        return this;
    }

    /** As {@link #release}, and retires the map. Does nothing if the map or its arena is already closed. */
    @Override
    public void close() {
        cells.rows.checkNoEdit();
        try {
            cells.close();
        } catch (IllegalStateException damagedCell) {
            // All has been released, so this only retires the map.
            cells.close();
            throw damagedCell;
        }
    }

    /** {@return the entries, such as {@code map[1:[10 11] 2:[]]}, in no stated order and cut short when there are many} */
    @Override
    public String toString() {
        return cells.format();
    }
}
