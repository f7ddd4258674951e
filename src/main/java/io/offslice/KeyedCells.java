package io.offslice;

import static io.offslice.CellPages.NONE;

import io.offslice.internal.map.Hasher;
import io.offslice.internal.map.LongEntries;
import io.offslice.internal.map.Operation;
import io.offslice.internal.map.Table;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.OutOfLine;
import java.util.ConcurrentModificationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The storage of a {@link SliceMap}: the entries of a {@link LongMap}, whose values are the numbers of cells in {@link
 * CellPages}. A cell has its key before the entries know of it, and keeps it until they have forgotten it.
 */
final class KeyedCells extends MapHeader<LongEntries> {
    final Rows rows;
    private final CellPages pages;

    /** The header for the next traversal. Threads that traverse at once settle here which of them has it. */
    private final AtomicReference<@Nullable Slice> spareView = new AtomicReference<>();

    /** Counts what a traversal cannot follow: new keys, and cells that move or go. */
    private int version;

    KeyedCells(SliceArena arena, @Nullable SliceScope scope, Slice like) {
        super("SliceMap", arena, scope, Hasher.random());
        rows = new Rows(arena, scope, like, "map", "the row at key ");
        pages = new CellPages(allocator);
    }

    @Override
    LongEntries makeEntries(Hasher hasher) {
        return new LongEntries(allocator, hasher, this);
    }

    /** A key's cell, if the row is there to be used, or {@code NONE} if the key is missing. */
    private long cellOf(long key) {
        rows.checkNotEdited(key);
        return entries.get(key, NONE);
    }

    long rowLen(long key) {
        long cell = cellOf(key);
        if (cell == NONE) {
            return 0;
        }
        long page = pages.page(cell);
        return rows.len(key, pages.chunk(page), pages.offset(page, cell));
    }

    void view(long key, Slice cursor) {
        long cell = cellOf(key);
        if (cell == NONE) {
            cursor.setNil();
        } else {
            long page = pages.page(cell);
            rows.load(key, pages.chunk(page), pages.offset(page, cell), cursor, true);
        }
    }

    void appendTo(long key, long bits, long size) {
        long cell = cellOf(key);
        if (cell == NONE) {
            SlowPath.appendToNewKey(this, key, bits, size);
        } else {
            appendTo(key, cell, bits, size);
        }
    }

    private void appendTo(long key, long cell, long bits, long size) {
        long page = pages.page(cell);
        rows.append(key, pages.chunk(page), pages.offset(page, cell), bits, size);
    }

    /** Adds a missing key with a nil row, and returns its cell. */
    private long add(long key) {
        if (pages.end() == 0) {
            enlist();
        }
        long cell = pages.add(key);
        try {
            entries.apply(Operation.PUT, key, cell);
        } catch (RuntimeException | Error e) {
            remove(key, cell);
            throw e;
        }
        version++;
        return cell;
    }

    private void remove(long key, long cell) {
        long page = pages.page(cell);
        Chunk cells = pages.chunk(page);
        long at = pages.offset(page, cell);
        rows.blockOf(key, cells, at);
        entries.apply(Operation.DELETE, key, 0);
        rows.release(cells, at);
        pages.free(cell, cells, at);
    }

    boolean delete(long key) {
        long cell = cellOf(key);
        if (cell != NONE) {
            remove(key, cell);
        }
        return cell != NONE;
    }

    void edit(long key, Consumer<Slice> action) {
        rows.checkNoEdit();
        long found = cellOf(key);
        long cell = found == NONE ? add(key) : found;
        long page = pages.page(cell);
        Chunk cells = pages.chunk(page);
        long at = pages.offset(page, cell);
        Slice cursor = rows.lend(key, cells, at);
        boolean keepsKey = found != NONE;
        rows.editing = true;
        try {
            action.accept(cursor);
            keepsKey = true;
        } finally {
            // The action may have released the map's scope, or closed its arena.
            boolean stillLent = rows.editing;
            rows.editing = false;
            if (stillLent && allocator.isOpen()) {
                rows.takeBack(cells, at, cursor);
                if (!keepsKey) {
                    remove(key, cell);
                }
            }
        }
    }

    void forEach(SliceMap.Visitor<Slice> action) {
        rows.checkNoEdit();
        int expected = version;
        Slice view = rows.reuse(spareView.getAndSet(null));
        try {
            for (long cell = 0; cell < pages.end(); cell = CellPages.after(cell)) {
                long page = pages.page(cell);
                Chunk cells = pages.chunk(page);
                long at = pages.offset(page, cell);
                if (!CellPages.isFree(cells, at)) {
                    long key = CellPages.key(cells, at);
                    view = rows.reuse(view);
                    rows.load(key, cells, at, view, true);
                    action.visit(key, view);
                    checkVersion(expected);
                }
            }
        } finally {
            if (!view.isClosed()) {
                view.releaseIfOpen();
                spareView.set(view);
            }
        }
    }

    private void checkVersion(int expected) {
        checkUsable();
        if (version != expected) {
            throw new ConcurrentModificationException(
                    "the map got a new key, or was shrunk or released, while it was being traversed");
        }
    }

    @Override
    void clear() {
        rows.checkNoEdit();
        super.clear();
        releaseRows();
    }

    /** Releases every sound row, and then throws if one was damaged. */
    private void releaseRows() {
        IllegalStateException damage = null;
        for (long cell = 0; cell < pages.end(); cell = CellPages.after(cell)) {
            long page = pages.page(cell);
            Chunk cells = pages.chunk(page);
            long at = pages.offset(page, cell);
            if (!CellPages.isFree(cells, at) && !rows.release(cells, at) && damage == null) {
                damage = rows.damaged(CellPages.key(cells, at));
            }
        }
        pages.truncate(0);
        if (damage != null) {
            throw damage;
        }
    }

    @Override
    void shrink() {
        rows.checkNoEdit();
        super.shrink();
        version++;
        long target = 0;
        for (long cell = 0; cell < pages.end(); cell = CellPages.after(cell)) {
            long page = pages.page(cell);
            Chunk cells = pages.chunk(page);
            long at = pages.offset(page, cell);
            if (!CellPages.isFree(cells, at)) {
                if (cell != target) {
                    long key = CellPages.key(cells, at);
                    if (entries.get(key, NONE) != cell) {
                        throw rows.damaged(key);
                    }
                    pages.move(cells, at, target);
                    entries.apply(Operation.PUT, key, target);
                }
                target = CellPages.after(target);
            }
        }
        pages.truncate(target);
        pages.releaseUnusedPages();
    }

    @Override
    void releaseMemory() {
        super.releaseMemory();
        version++;
        rows.endEdit();
        try {
            releaseRows();
        } finally {
            pages.releaseUnusedPages();
        }
    }

    @Override
    void printKey(StringBuilder text, Table table, long slot) {
        text.append(table.key(slot));
    }

    @Override
    void printValue(StringBuilder text, Table table, long slot) {
        long cell = table.value(slot);
        long page = pages.page(cell);
        rows.print(text, table.key(slot), pages.chunk(page), pages.offset(page, cell));
    }

    /** Keeps the adding of a key out of the code that is compiled for a loop of appends. */
    @SuppressWarnings("serial") // It has no instance.
    private abstract static class SlowPath extends OutOfLine {
        static void appendToNewKey(KeyedCells map, long key, long bits, long size) {
            addAndAppend(map, key, bits, size);
        }

        private static void addAndAppend(KeyedCells map, long key, long bits, long size) {
            long cell = map.add(key);
            try {
                map.appendTo(key, cell, bits, size);
            } catch (RuntimeException | Error e) {
                map.remove(key, cell);
                throw e;
            }
        }
    }
}
