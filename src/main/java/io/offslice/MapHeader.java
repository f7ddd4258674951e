package io.offslice;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.arena.Budget;
import io.offslice.internal.element.ElementType;
import io.offslice.internal.go.GoFormat;
import io.offslice.internal.map.Directory;
import io.offslice.internal.map.Hasher;
import io.offslice.internal.map.Table;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.size.SizeClasses;
import org.jspecify.annotations.Nullable;

/**
 * What both maps do whatever their keys. It is a slice so that scopes and checked mode see it, and release the map
 * through it. They watch headers that hold a block, so it holds one of a single word while the map has any memory.
 *
 * @param <E> the map's entries
 */
final class MapHeader<E extends Directory> extends Slice implements Directory.Owner {
    /** The constructor of the entries. */
    interface Entries<E> {
        E make(Allocator allocator, Hasher hasher, Directory.Owner owner);
    }

    /** Prints the key of a slot. */
    interface KeyPrinter {
        void print(StringBuilder text, Table table, long slot);
    }

    private static final ElementType WORD = ElementType.of(Chunk.LONG);

    final E entries;
    private final String kind;

    /** Releases what the map holds besides its entries. */
    private final Runnable releaseRest;

    MapHeader(
            String kind,
            SliceArena arena,
            @Nullable SliceScope scope,
            Hasher hasher,
            Entries<E> maker,
            Runnable releaseRest) {
        super(arena, scope, WORD);
        this.kind = kind;
        this.releaseRest = releaseRest;
        entries = maker.make(allocator(), hasher, this);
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
        if (isClosed()) {
            throw new IllegalStateException("the map is closed");
        }
        allocator().checkOpen();
    }

    @Override
    public void enlist() {
        Builtins.makeslice(this, 1, 1);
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

    @Override
    public Slice shrink() {
        checkUsableByThisThread();
        if (entries.len() == 0) {
            release();
        }
        entries.shrink();
        releaseRest.run();
        return this;
    }

    @Override
    public Slice release() {
        checkUsableByThisThread();
        entries.release();
        releaseRest.run();
        return super.release();
    }

    void checkUsableByThisThread() {
        checkUsable();
        allocator().checkThread();
    }

    /** The entries as Go prints them, but in no order. Where they cannot be read, it says how many there are. */
    String format(KeyPrinter keys) {
        if (isClosed() || !allocator().isOpen()) {
            return isClosed() ? "map[closed]" : "map[arena closed]";
        }
        StringBuilder text = new StringBuilder("map[");
        try {
            int printed = 0;
            for (Table table = entries.nextDirty(0, null); table != null; table = entries.nextDirty(0, table)) {
                long slot = table.firstUsed();
                for (; slot != Table.NONE && printed < GoFormat.PRINTED; slot = table.nextUsed(slot)) {
                    keys.print(text.append(printed++ == 0 ? "" : " "), table, slot);
                    text.append(':').append(table.value(slot));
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

    @Override
    Slice sibling() {
        throw new AssertionError("a map's header is never aliased");
    }

    @Override
    void print(StringBuilder text, long index) {
        text.append(describe());
    }
}
