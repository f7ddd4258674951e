package io.offslice;

import io.offslice.internal.arena.Budget;
import io.offslice.internal.go.GoFormat;
import io.offslice.internal.map.Directory;
import io.offslice.internal.map.Hasher;
import io.offslice.internal.map.Table;
import io.offslice.internal.size.SizeClasses;
import org.jspecify.annotations.Nullable;

/**
 * What every map does whatever its keys, and what a scope or checked mode sees of a map.
 *
 * @param <E> the map's entries
 */
abstract class MapHeader<E extends Directory> extends Holder implements Directory.Owner {
    final E entries;
    private final String kind;

    private boolean closed;

    MapHeader(String kind, SliceArena arena, @Nullable SliceScope scope, Hasher hasher) {
        super(arena, scope);
        this.kind = kind;
        entries = makeEntries(hasher);
    }

    /** Called by the constructor, so it may use only this class's fields. */
    abstract E makeEntries(Hasher hasher);

    abstract void printKey(StringBuilder text, Table table, long slot);

    void printValue(StringBuilder text, Table table, long slot) {
        text.append(table.value(slot));
    }

    /** Releases what the map holds besides its entries. */
    void releaseRest() {}

    SliceArena arena() {
        return home.arena;
    }

    void reserve(long expectedLen) {
        try {
            entries.reserve(expectedLen);
        } catch (RuntimeException | Error e) {
            releaseIfOpen();
            throw e;
        }
    }

    @Override
    public void checkUsable() {
        if (closed) {
            throw new IllegalStateException("the map is closed");
        }
        allocator().checkOpen();
    }

    @Override
    public void enlist() {
        enlist(true);
    }

    @Override
    public void checkAffordable(long bytes) {
        ArenaStats stats = arena().stats();
        long reachable = stats.limit();
        for (Budget budget : arena().budget.ceilings()) {
            long heldByOthers = Math.max(0, budget.reserved() - stats.reservedBytes());
            reachable = Math.min(reachable, budget.limit - heldByOthers);
        }
        if (bytes > reachable - stats.liveBytes()) {
            // The arena refuses this, with the cause and the figures, unless another thread has just freed memory.
            allocator().release(allocator().allocate(Math.min(bytes, SizeClasses.MAX_BLOCK), false));
        }
    }

    long entryCount() {
        checkUsable();
        return entries.len();
    }

    void clear() {
        checkUsableByThisThread();
        entries.clear();
    }

    void shrink() {
        checkUsableByThisThread();
        if (entries.len() == 0) {
            releaseMemory();
        }
        entries.shrink();
        releaseRest();
    }

    @Override
    void releaseMemory() {
        checkUsableByThisThread();
        entries.release();
        releaseRest();
        delist(true);
    }

    /** Does nothing if the map or its arena is already closed. */
    void close() {
        if (!closed) {
            releaseIfOpen();
            closed = allocator().isOpen();
        }
    }

    void checkUsableByThisThread() {
        checkUsable();
        allocator().checkThread();
    }

    /** The entries as Go prints them, but in no order. Where they cannot be read, it says how many there are. */
    String format() {
        if (closed || !allocator().isOpen()) {
            return closed ? "map[closed]" : "map[arena closed]";
        }
        StringBuilder text = new StringBuilder("map[");
        try {
            int printed = 0;
            for (Table table = entries.nextDirty(0, null); table != null; table = entries.nextDirty(0, table)) {
                long slot = table.firstUsed();
                for (; slot != Table.NONE && printed < GoFormat.PRINTED; slot = table.nextUsed(slot)) {
                    printKey(text.append(printed++ == 0 ? "" : " "), table, slot);
                    printValue(text.append(':'), table, slot);
                }
            }
        } catch (RuntimeException anotherThreadsOrDamaged) {
            return "map[len " + entries.len() + "]";
        }
        GoFormat.endList(text, entries.len());
        return text.toString();
    }

    @Override
    String describe() {
        return kind + " of len " + entries.len();
    }
}
