package io.offslice.internal.map;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.size.SizeClasses;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import org.jspecify.annotations.Nullable;

/**
 * The entries of a map, in {@link Table}s of bounded size: extendible hashing.
 *
 * <p>The upper half of a hash is an index into an array of tables. A table of depth {@code d} stands at every index
 * that ends in its {@code d} bits. A full table doubles until it has {@link #MOST_BUCKETS}, and from then on splits in
 * two by one more bit, so an insert rehashes one table at most. Subclasses say what a key is.
 *
 * <p>Nearly every search is settled by the home bucket's first matching tag, or by its having none. Subclasses try that
 * in straight-line code, in which the JIT shares the chunk's checks, and otherwise start again in a loop of their own.
 *
 * <p>A table is never rebuilt where it lies. Its successors are filled on the side, take its place in a step that
 * makes no call, and only then is its block released. So an error at any point leaves the entries as they were, and
 * at worst leaks a block. Block numbers are on the Java heap, out of reach of a stray write.
 */
@SuppressWarnings("ReferenceEquality") // A table is equal only to itself.
public abstract class Directory {
    /** What stands for the map in its scope and in checked mode. */
    public interface Owner {
        /** Throws if the map or its arena is closed. */
        void checkUsable();

        /** Called before a map that has no memory keeps some. If it throws, the map keeps none. */
        void enlist();
    }

    /**
     * Buckets: 256 KiB, for 11,264 entries. Half of this would halve the longest insert, and double both the heap that
     * tables take and the cache that look-ups need for them.
     */
    static final long MOST_BUCKETS = 2048;

    /** Entries. What chance adds to a table that expects this many is within its limit by six standard deviations. */
    private static final long MOST_EXPECTED = Table.limitOf(MOST_BUCKETS) * 15 / 16;

    /** Indices for each table. Good hashes stay within 2; bad ones get larger tables instead of a vast directory. */
    private static final int MOST_SPARSE = 4;

    final Allocator allocator;
    final Hasher hasher;
    private final Owner owner;

    /** A power of two of them. Only {@link #shrink} shortens it, so a map that is used again makes no garbage. */
    private Table[] tables = {Table.NIL};

    private int tableCount;
    private @Nullable Table spare;
    private long len;

    /** Counts what a traversal cannot follow: inserts, and tables that go. */
    private int version;

    Directory(Allocator allocator, Hasher hasher, Owner owner) {
        this.allocator = allocator;
        this.hasher = hasher;
        this.owner = owner;
    }

    /** The hash of a slot's key. */
    abstract long hashOf(Table table, long slot);

    /** How many of a table's bytes for keys a slot takes. */
    abstract long keyBytes(Table table, long slot);

    /** Copies whatever a slot's key refers to, and returns the key for a slot of the other table. */
    abstract long copyKey(Table from, long slot, Table to);

    /** The bytes for keys to give a table that is to grow, if its keys take {@code live}. */
    abstract long keyRoomFor(long buckets, long live);

    public final long len() {
        return len;
    }

    final Table tableOf(long hash) {
        Table[] all = tables;
        return all[indexOf(hash) & (all.length - 1)];
    }

    private static int indexOf(long hash) {
        return (int) (hash >>> Integer.SIZE);
    }

    /** As {@link Table#first}. A closed map is nil, and a closed arena's chunks refuse access, so this checks both. */
    final long first(Table table, long hash) {
        if (table.isNil()) {
            owner.checkUsable();
            return Table.NONE;
        }
        return table.first(hash);
    }

    /** The table for a new entry, given the one that its hash leads to now. */
    final Table withRoom(Table table, long hash, long keyBytes) {
        return table.count < table.limit && keyBytes <= table.keyRoom - table.keysEnd
                ? table
                : grow(table, hash, keyBytes);
    }

    final void insert(Table table, long hash, long key, long value) {
        table.insert(hash, key, value);
        len++;
        version++;
    }

    /** Does an operation on the entry in a slot. */
    final long found(Operation operation, Table table, long hash, long slot, long operand) {
        if (operation != Operation.DELETE) {
            return operation.apply(table, slot, operand);
        }
        long keyBytes = keyBytes(table, slot);
        table.remove(slot);
        table.liveKeys -= keyBytes;
        len--;
        table.retrace(hash, slot);
        return 1;
    }

    private Table grow(Table table, long hash, long keyBytes) {
        allocator.checkAccess();
        boolean full = table.count >= table.limit && !table.isNil();
        if (full && table.buckets() >= MOST_BUCKETS && 1L << table.depth < (long) MOST_SPARSE * tableCount) {
            // A half that gets every entry is over its limit, but has free slots.
            split(table, hash, keyBytes);
        } else {
            long buckets = full ? 2 * table.buckets() : table.buckets();
            replace(table, Table.NIL, buckets, keyRoomFor(buckets, table.liveKeys) + keyBytes);
        }
        return tableOf(hash);
    }

    /** Puts one table in the place of another, or of two halves. */
    private void replace(Table table, Table otherHalf, long buckets, long keyRoom) {
        Table whole = obtain(otherHalf.isNil() ? table.depth : table.depth - 1, table.suffix);
        try {
            whole.allocate(allocator, buckets, keyRoom);
            pour(table, whole, whole);
            pour(otherHalf, whole, whole);
            if (table.isNil()) {
                owner.enlist();
            }
        } catch (RuntimeException | Error e) {
            retire(whole);
            throw e;
        }
        install(whole, whole, table.isNil() ? 1 : otherHalf.isNil() ? 0 : -1);
        retire(table);
        retire(otherHalf);
    }

    /** Puts two tables in the place of one, with room for a new key in the half of its hash. */
    private void split(Table table, long hash, long keyBytes) {
        int bit = 1 << table.depth;
        if (bit == tables.length) {
            Table[] doubled = Arrays.copyOf(tables, 2 * bit);
            System.arraycopy(tables, 0, doubled, bit, bit);
            publish(doubled);
        }
        Table low = obtain(table.depth + 1, table.suffix);
        Table high = obtain(table.depth + 1, table.suffix | bit);
        long keyRoom = Math.max(table.liveKeys, keyRoomFor(table.buckets(), table.liveKeys / 2));
        long highKeyBytes = (indexOf(hash) & bit) == 0 ? 0 : keyBytes;
        try {
            low.allocate(allocator, table.buckets(), keyRoom + keyBytes - highKeyBytes);
            high.allocate(allocator, table.buckets(), keyRoom + highKeyBytes);
            pour(table, low, high);
        } catch (RuntimeException | Error e) {
            retire(low);
            retire(high);
            throw e;
        }
        install(low, high, 1);
        retire(table);
    }

    /** Copies a table's entries into two halves, which may be one table. */
    private void pour(Table from, Table low, Table high) {
        if (from.count == 0) {
            return;
        }
        int bit = low.suffix ^ high.suffix;
        for (long slot = from.firstUsed(); slot != Table.NONE; slot = from.nextUsed(slot)) {
            long hash = hashOf(from, slot);
            Table to = (indexOf(hash) & bit) == 0 ? low : high;
            to.insert(hash, copyKey(from, slot, to), from.value(slot));
        }
    }

    /** Points the directory at two halves, which may be one table. It makes no call, so it cannot stop half way. */
    private void install(Table low, Table high, int moreTables) {
        Table[] all = tables;
        int bit = low.suffix ^ high.suffix;
        for (int i = low.suffix; i < all.length; i += 1 << low.depth) {
            all[i] = low;
            all[i | bit] = high;
        }
        tableCount += moreTables;
        version++;
    }

    private void publish(Table[] all) {
        // A reader that races with this finds no null in the array.
        VarHandle.releaseFence();
        tables = all;
    }

    private Table obtain(int depth, int suffix) {
        Table table = spare;
        if (table == null) {
            table = new Table();
        }
        spare = table.nextSpare;
        table.nextSpare = null;
        table.depth = depth;
        table.suffix = suffix;
        return table;
    }

    private void retire(Table table) {
        if (table != Table.NIL) {
            table.release(allocator);
            table.nextSpare = spare;
            spare = table;
        }
    }

    /** Gives a map that has no memory the tables for so many entries. The caller releases it if this throws. */
    public final void reserve(long entries) {
        if (entries < 0 || entries > SizeClasses.MAX_BLOCK / (2 * Long.BYTES)) {
            throw new IllegalArgumentException("makemap: size out of range");
        }
        if (entries > 0) {
            long buckets = Math.min(Table.bucketsFor(entries), MOST_BUCKETS);
            replace(Table.NIL, Table.NIL, buckets, keyRoomFor(buckets, 0));
        }
        for (int count = 1; count * MOST_EXPECTED < entries; count *= 2) {
            for (int suffix = 0; suffix < count; suffix++) {
                split(tables[suffix], 0, 0);
            }
        }
    }

    /** Removes the entries, and keeps the tables. */
    public final void clear() {
        for (Table table = after(null); table != null; table = after(table)) {
            long count = table.count;
            table.clear();
            len -= count;
            // A key that was lent and is still held keeps its bytes.
            if (!allocator.isShared(table.block)) {
                table.keysEnd = 0;
            }
        }
    }

    /** Joins the halves that fit one table, and moves each table to the smallest block that holds it. */
    public final void shrink() {
        for (int bit = tables.length / 2; bit > 0; bit /= 2) {
            for (int suffix = 0; suffix < bit; suffix++) {
                Table low = tables[suffix];
                Table high = tables[suffix | bit];
                long count = low.count + high.count;
                if (1 << low.depth == 2 * bit && low.depth == high.depth && count <= Table.limitOf(MOST_BUCKETS)) {
                    replace(low, high, Table.bucketsFor(count), low.liveKeys + high.liveKeys);
                }
            }
        }
        int depth = 0;
        for (Table table = after(null); table != null; table = after(table)) {
            depth = Math.max(depth, table.depth);
            long buckets = Table.bucketsFor(table.count);
            if (Table.blockBytes(buckets, table.liveKeys) < table.bytes()) {
                replace(table, Table.NIL, buckets, table.liveKeys);
            }
        }
        spare = null;
        if (1 << depth < tables.length) {
            publish(Arrays.copyOf(tables, 1 << depth));
        }
    }

    /** Gives up the entries and every block. */
    public final void release() {
        // Up to the first call, this cannot stop half way, and by then no table can be reached.
        Table[] all = tables;
        Table doomed = null;
        for (int i = 0; i < all.length; i++) {
            Table table = all[i];
            all[i] = Table.NIL;
            if (table != Table.NIL && table.suffix == i) {
                table.nextSpare = doomed;
                doomed = table;
            }
        }
        len = 0;
        tableCount = 0;
        version++;
        // The count bounds the loop even if other threads race with it.
        for (int i = 0; i < all.length && doomed != null; i++) {
            Table table = doomed;
            doomed = table.nextSpare;
            retire(table);
        }
    }

    /** The table after another, or the first after null. Null follows the last. */
    public final @Nullable Table after(@Nullable Table previous) {
        Table[] all = tables;
        for (int i = previous == null ? 0 : previous.suffix + 1; i < all.length; i++) {
            if (all[i].suffix == i && !all[i].isNil()) {
                return all[i];
            }
        }
        return null;
    }

    public final int version() {
        return version;
    }

    /** Checks, after a callback, that a traversal can go on. */
    public final void checkVersion(int expected) {
        if (version != expected) {
            owner.checkUsable();
            throw new ConcurrentModificationException(
                    "the map got a new key, or was shrunk or released, while it was being traversed");
        }
    }
}
