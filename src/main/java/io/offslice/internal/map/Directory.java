package io.offslice.internal.map;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.size.SizeClasses;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.BitSet;
import java.util.ConcurrentModificationException;
import org.jspecify.annotations.Nullable;

/**
 * The entries of a map, in {@link Table}s of bounded size: extendible hashing.
 *
 * <p>The upper half of a hash is an index into an array of tables. A table of depth {@code d} stands at every index
 * that ends in its {@code d} bits. A full table doubles until it has {@link #MOST_BUCKETS}, and from then on splits in
 * two by one more bit, so an insert rehashes one table at most. Subclasses say what a key is.
 *
 * <p>Nearly every search is settled by the home bucket. Subclasses search that in straight-line
 * code, in which the JIT shares the checks of the memory, and leave the rest to a loop over {@link Table#next}.
 *
 * <p>A map is <em>growing</em> while it has as many entries as it ever had, and only then are tables held to their limits.
 * At other times they may use the space beyond, because chance moves entries between tables as keys come and go. So a
 * map of steady size takes no block.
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

        /** Throws the arena's refusal if its limit or a budget rules out so many more bytes. It takes none. */
        void checkAffordable(long bytes);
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

    /** The bytes of key area that a new table has at least, for each entry up to its limit. */
    private final long leastKeyBytes;

    /** A power of two of them. Only {@link #shrink} shortens it, so a map that is used again makes no garbage. */
    private Table[] tables = {Table.NIL};

    /** The suffixes of the tables that have had an entry since the last clear, and perhaps of some that have gone. */
    private final BitSet dirtyTables = new BitSet();

    private int tableCount;
    private @Nullable Table spare;
    private long len;

    /** The most entries since the map was last shrunk or released. */
    private long peakLen;

    /** Counts what a traversal cannot follow: inserts, and tables that go. */
    private int version;

    Directory(Allocator allocator, Hasher hasher, Owner owner, long leastKeyBytes) {
        this.leastKeyBytes = leastKeyBytes;
        this.allocator = allocator;
        this.hasher = hasher;
        this.owner = owner;
    }

    /** The hash of a slot's key. */
    abstract long hashOf(Table table, long slot);

    /** How many bytes of the key area a slot's key takes. */
    abstract long keyBytes(Table table, long slot);

    /** Copies whatever a slot's key refers to, and returns the key for a slot of the other table. */
    abstract long copyKey(Table from, long slot, Table to);

    public final long len() {
        return len;
    }

    final Table tableOf(long hash) {
        Table[] all = tables;
        // Most maps have one table. The processor can then read its fields without waiting for the hash.
        return all.length == 1 ? all[0] : all[indexOf(hash) & (all.length - 1)];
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

    final void insert(Table table, long hash, long key, long value) {
        if (table.count == 0) {
            dirtyTables.set(table.suffix);
        }
        table.insert(hash, key, value);
        len++;
        version++;
        if (len > peakLen) {
            peakLen = len;
        }
    }

    /** Does an operation on the entry in a slot. */
    final long found(Operation operation, Table table, long hash, long slot, long operand) {
        if (!operation.deletes()) {
            return table.apply(operation, slot, operand);
        }
        long keyBytes = keyBytes(table, slot);
        long result = table.apply(operation, slot, operand);
        table.liveKeyBytes -= keyBytes;
        len--;
        table.retrace(hash, slot);
        return result;
    }

    /** The table for a new entry, if the one that its hash leads to now is at a limit or has no free bytes for the key. */
    final Table makeSpace(Table table, long hash, long keyBytes) {
        allocator.checkAccess();
        boolean growing = len >= peakLen;
        long live = table.liveKeyBytes + keyBytes;
        if (table.isNil()) {
            enlarge(table, 1, keyBytes, true);
        } else if (table.count >= (growing ? table.limit : table.hardLimit())) {
            if (table.buckets() >= MOST_BUCKETS && 1L << table.depth < (long) MOST_SPARSE * tableCount) {
                // A half that gets every entry is over its limit, but has free slots.
                split(table, hash, keyBytes);
            } else {
                enlarge(table, 2 * table.buckets(), keyBytes, true);
            }
        } else if (live > (growing ? KeyArea.limit(table) : table.keyCapacity)) {
            if (growing || len > 0 || !exchangeForLarger(table, keyBytes)) {
                enlarge(table, table.buckets(), keyBytes, true);
            }
        } else if (table.keysEnd + keyBytes > table.keyCapacity) {
            if (live <= KeyArea.crowded(table) || !enlarge(table, table.buckets(), keyBytes, false)) {
                KeyArea.compact(table);
            }
        }
        return tableOf(hash);
    }

    /**
     * In an empty map, any table can stand for any hashes. So a long key can have the bytes of one that was deleted from
     * another table, and evicting entries until a key fits comes to an end. Returns whether some table had enough.
     */
    private boolean exchangeForLarger(Table table, long keyBytes) {
        Table larger = after(null);
        while (larger != null && larger.keyCapacity < keyBytes) {
            larger = after(larger);
        }
        if (larger == null) {
            return false;
        }
        clear();
        // There is no call from here on, so it cannot stop half way.
        Table[] all = tables;
        for (int i = 0; i < all.length; i++) {
            all[i] = all[i] == table ? larger : all[i] == larger ? table : all[i];
        }
        int depth = table.depth;
        int suffix = table.suffix;
        table.depth = larger.depth;
        table.suffix = larger.suffix;
        larger.depth = depth;
        larger.suffix = suffix;
        return true;
    }

    /** Moves a table to a block in which its keys can grow by half, besides a new one. Its key area never gets smaller. */
    private boolean enlarge(Table table, long buckets, long keyBytes, boolean needed) {
        long planned = plannedKeyBytes(buckets, table.liveKeyBytes * 3 / 2 + keyBytes);
        long bytes = Table.blockBytes(buckets, Math.max(planned, KeyArea.limit(table)));
        long block = needed ? allocator.allocate(bytes, false) : allocator.tryAllocate(bytes, false);
        if (block != 0) {
            replace(table, Table.NIL, buckets, block, bytes);
        }
        return block != 0;
    }

    /** Moves a table, or two halves, to a block that lies apart from the chunks that shrinking is emptying. */
    private void compact(Table table, Table otherHalf, long buckets) {
        long bytes = Table.blockBytes(buckets, table.liveKeyBytes + otherHalf.liveKeyBytes);
        replace(table, otherHalf, buckets, allocator.allocateCompact(bytes), bytes);
    }

    private long plannedKeyBytes(long buckets, long keyBytes) {
        return Math.max(keyBytes, Table.limitOf(buckets) * leastKeyBytes);
    }

    /** Puts one table in the place of another, or of two halves, in a new block of so many bytes. */
    private void replace(Table table, Table otherHalf, long buckets, long block, long bytes) {
        Table whole = obtain(otherHalf.isNil() ? table.depth : table.depth - 1, table.suffix);
        try {
            whole.adopt(allocator, block, buckets, bytes);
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

    /** Puts two tables in the place of one, with space for a new key in the half of its hash. */
    private void split(Table table, long hash, long keyBytes) {
        int bit = 1 << table.depth;
        if (bit == tables.length) {
            Table[] doubled = Arrays.copyOf(tables, 2 * bit);
            System.arraycopy(tables, 0, doubled, bit, bit);
            publish(doubled);
        }
        Table low = obtain(table.depth + 1, table.suffix);
        Table high = obtain(table.depth + 1, table.suffix | bit);
        long buckets = table.buckets();
        boolean goesHigh = (indexOf(hash) & bit) != 0;
        long all = table.liveKeyBytes;
        // Keys that the least key area holds need not be counted.
        long inHigh = all <= plannedKeyBytes(buckets, 0) ? all / 2 : keyBytesWith(table, bit);
        long lowKeyBytes = keyBytesOfHalf(all - inHigh, all) + (goesHigh ? 0 : keyBytes);
        long highKeyBytes = keyBytesOfHalf(inHigh, all) + (goesHigh ? keyBytes : 0);
        // One half inherits the size of the key area, so that some table still fits any key that the map has held.
        if (highKeyBytes > lowKeyBytes) {
            highKeyBytes = Math.max(highKeyBytes, KeyArea.limit(table));
        } else {
            lowKeyBytes = Math.max(lowKeyBytes, KeyArea.limit(table));
        }
        try {
            long lowBytes = Table.blockBytes(buckets, plannedKeyBytes(buckets, lowKeyBytes));
            long highBytes = Table.blockBytes(buckets, plannedKeyBytes(buckets, highKeyBytes));
            low.adopt(allocator, allocator.allocate(lowBytes, false), buckets, lowBytes);
            high.adopt(allocator, allocator.allocate(highBytes, false), buckets, highBytes);
            pour(table, low, high);
        } catch (RuntimeException | Error e) {
            retire(low);
            retire(high);
            throw e;
        }
        install(low, high, 1);
        retire(table);
    }

    /** The bytes of a table's keys whose index has a bit set. */
    private long keyBytesWith(Table table, int bit) {
        long bytes = 0;
        for (long slot = table.firstUsed(); slot != Table.NONE; slot = table.nextUsed(slot)) {
            bytes += (indexOf(hashOf(table, slot)) & bit) == 0 ? 0 : keyBytes(table, slot);
        }
        return bytes;
    }

    /**
     * The bytes that a half's keys are likely to have when it splits in its turn: twice as many, and an eighth of that for
     * chance. A half that has most of the bytes owes them to a few long keys, which will not double.
     */
    private static long keyBytesOfHalf(long own, long ofBothHalves) {
        return Math.min(2 * own + own / 4, ofBothHalves);
    }

    /** Copies a table's entries into two halves, which may be one table. */
    private void pour(Table from, Table low, Table high) {
        if (from.count == 0) {
            return;
        }
        dirtyTables.set(low.suffix);
        dirtyTables.set(high.suffix);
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
        if (entries == 0) {
            return;
        }
        long buckets = Math.min(Table.bucketsFor(entries), MOST_BUCKETS);
        long wanted = 1;
        while (wanted * MOST_EXPECTED < entries) {
            wanted *= 2;
        }
        if (wanted > 1) {
            // The last split holds the table that it replaces as well.
            owner.checkAffordable((wanted + 1) * Table.blockBytes(buckets, plannedKeyBytes(buckets, 0)));
        }
        enlarge(Table.NIL, buckets, 0, true);
        for (int count = 1; count < wanted; count *= 2) {
            for (int suffix = 0; suffix < count; suffix++) {
                split(tables[suffix], 0, 0);
            }
        }
    }

    /** Removes the entries, and keeps the tables. */
    public final void clear() {
        for (Table table = nextDirty(0, null); table != null; table = nextDirty(0, table)) {
            long count = table.count;
            table.clear();
            len -= count;
        }
        dirtyTables.clear();
    }

    /**
     * Joins the halves that fit one table, and moves each table to the smallest block that holds it. A table whose keys
     * happen to have been deleted still keeps slots for its share of the entries, since new keys will bring it that.
     */
    public final void shrink() {
        for (int bit = tables.length / 2; bit > 0; bit /= 2) {
            for (int suffix = 0; suffix < bit; suffix++) {
                Table low = tables[suffix];
                Table high = tables[suffix | bit];
                long count = Math.max(low.count + high.count, len / bit);
                if (1 << low.depth == 2 * bit && low.depth == high.depth && count <= Table.limitOf(MOST_BUCKETS)) {
                    compact(low, high, Table.bucketsFor(count));
                }
            }
        }
        int depth = 0;
        for (Table table = after(null); table != null; table = after(table)) {
            depth = Math.max(depth, table.depth);
            long buckets = Math.min(Table.bucketsFor(table.count), table.buckets());
            buckets = table.depth == 0 ? buckets : Math.max(buckets, MOST_BUCKETS);
            long held = Table.blockBytes(table.buckets(), KeyArea.limit(table));
            if (Table.blockBytes(buckets, table.liveKeyBytes) < held) {
                compact(table, Table.NIL, buckets);
            }
        }
        peakLen = len;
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
        peakLen = 0;
        tableCount = 0;
        version++;
        // The count bounds the loop even if other threads race with it.
        for (int i = 0; i < all.length && doomed != null; i++) {
            Table table = doomed;
            doomed = table.nextSpare;
            retire(table);
        }
    }

    /**
     * The index at which a traversal starts: that of the fullest table. A cache may evict whichever entries it meets
     * first. From a fixed start, that would empty the same tables each time, and the others would have to grow.
     */
    public final int traversalStart() {
        Table fullest = Table.NIL;
        for (Table table = nextDirty(0, null); table != null; table = nextDirty(0, table)) {
            fullest = table.count > fullest.count ? table : fullest;
        }
        return fullest.suffix;
    }

    /**
     * As {@link #after}, but goes round the directory from an index, and leaves out the tables that have had no entry
     * since the last clear.
     */
    public final @Nullable Table nextDirty(int start, @Nullable Table previous) {
        int from = previous == null ? start : previous.suffix + 1;
        if (previous != null && from <= start) {
            return firstDirty(from, start);
        }
        Table table = firstDirty(from, Integer.MAX_VALUE);
        return table != null ? table : firstDirty(0, start);
    }

    private @Nullable Table firstDirty(int from, int to) {
        Table[] all = tables;
        int end = Math.min(to, all.length);
        for (int i = dirtyTables.nextSetBit(from); i >= 0 && i < end; i = dirtyTables.nextSetBit(i + 1)) {
            if (all[i].suffix == i && !all[i].isNil()) {
                return all[i];
            }
        }
        return null;
    }

    /** The table after another, or the first after null. Null follows the last. */
    private @Nullable Table after(@Nullable Table previous) {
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
