package io.offslice;

import static io.offslice.Header.NIL;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.arena.Span;
import io.offslice.internal.element.ElementType;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.Near;
import io.offslice.internal.memory.OutOfLine;
import io.offslice.internal.memory.Zeroes;
import io.offslice.internal.size.SizeClasses;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * What a table and a map of slices do with one row. A row's header is a <em>cell</em> in native memory, which holds one
 * share of its block. The caller says where the cell is, and gives the row's {@code id}: its index or its key.
 *
 * <p>A stale borrowed segment can reach a cell, and a wrong block number would release someone else's block. So a cell
 * ends in a checksum, a hash of its other words, and is believed only if that matches.
 *
 * <p>An {@link Error} may strike at any call, and must at worst leak a block. So a share is taken before it is
 * recorded and forgotten before it is passed on, and a cell does either in one write, to its checksum.
 */
@SuppressWarnings("ReferenceEquality") // Each primitive slice has one element type.
final class Rows {
    private static final long BLOCK = 0;
    private static final long OFFSET = 8;
    private static final long LEN = 16;
    private static final long CAP = 24;
    static final long CHECKSUM = 32;

    /** Bytes in a cell. */
    static final long CELL = 40;

    /** Stands for the block of a cell that is not sound. */
    private static final long DAMAGED = Long.MIN_VALUE;

    /** The checksum of a nil row, whose other words mean nothing. Any value would do that stray writes do not favour. */
    private static final long VACANT = 0x7AC4_17D3_96E5_0B2FL;

    /** Elements. The room of a row's first block, which saves up to three moves, and is a cache line at most. */
    private static final long FIRST_ROOM = 8;

    /**
     * Stands for the capacity of a row that has had nothing but appends in its first block, whose rest is zero. The
     * length then tells the capacity, so an append need not ask whether the row is full, which cannot be predicted.
     */
    private static final long IN_FIRST_BLOCK = -FIRST_ROOM;

    /** Whether a row is lent to an action. Callers write it themselves, since a call to do so might meet an Error. */
    boolean editing;

    /** The id of that row, whose cell is nil meanwhile. */
    long edited;

    /**
     * Whether a row has ever been viewed. Until then, as while an index is being built, a first block has one holder, and
     * an append is spared the wait for its share count.
     */
    boolean viewed;

    private final Allocator allocator;
    private final ElementType type;

    /** "table" or "map". */
    private final String owner;

    /** What goes before an id in a message. */
    private final String label;

    /** A nil header of the rows' type, which only makes others. */
    private final Slice prototype;

    private @Nullable Slice editor;
    private @Nullable Slice grower;

    Rows(SliceArena arena, @Nullable SliceScope scope, Slice like, String owner, String label) {
        this.owner = owner;
        this.label = label;
        allocator = arena.allocator;
        type = like.type;
        like.checkOpen();
        prototype = like.newHeader(arena, scope);
        checkArena(like);
    }

    /** A header that ends with the scope. */
    Slice newRow() {
        return prototype.sibling();
    }

    /** A header to lend to callbacks: the one that was lent last time, unless the callback closed it. */
    Slice reuse(@Nullable Slice cursor) {
        return cursor != null && !cursor.isClosed()
                ? cursor
                : prototype.newHeader(prototype.arena(), prototype.scope());
    }

    String typeName() {
        return prototype.getClass().getSimpleName();
    }

    void checkHolds(Rows others) {
        checkHolds(others.prototype);
    }

    void checkHolds(Slice row) {
        row.checkOpen();
        checkArena(row);
        if (row.getClass() != prototype.getClass()) {
            throw differentTypes(row.getClass().getSimpleName());
        }
        type.checkSameAs(row.type);
    }

    /** Only an unchecked cast makes this fail. */
    void checkElements(ElementType primitive) {
        if (primitive != type) {
            throw differentTypes("value of another type");
        }
    }

    private IllegalArgumentException differentTypes(String other) {
        return new IllegalArgumentException(
                "different types: a " + owner + " of " + typeName() + " cannot hold a " + other);
    }

    private void checkArena(Slice row) {
        if (row.allocator != allocator) {
            throw new IllegalArgumentException(
                    "different arenas: a " + owner + " of " + prototype.arena().name() + " cannot hold a slice of "
                            + row.arena().name());
        }
    }

    void checkNotEdited(long id) {
        if (editing && id == edited) {
            throw beingEdited("use the slice that the action was given");
        }
    }

    /** The check before a call that could move, renumber or release the row that is being edited. */
    void checkNoEdit() {
        if (editing) {
            throw beingEdited("until the action returns, that row cannot be moved or released, nor another edited");
        }
    }

    private IllegalStateException beingEdited(String advice) {
        return new IllegalStateException(label + edited + " of the " + owner + " is being edited: " + advice);
    }

    long len(long id, Chunk cells, long at) {
        return blockOf(id, cells, at) == NIL ? 0 : cells.getLong(at + LEN);
    }

    /** Points a cursor at a row. Unless {@code share} is set it takes the cell's share, and leaves the row nil. */
    void load(long id, Chunk cells, long at, Slice cursor, boolean share) {
        MemorySegment memory = Chunk.NATIVE_SEGMENT.cast(Near.segment(cells));
        long cell = Near.position(cells, at);
        long found = memory.get(Chunk.LONG, cell + CHECKSUM);
        long block = memory.get(Chunk.LONG, cell + BLOCK);
        long offset = memory.get(Chunk.LONG, cell + OFFSET);
        long len = memory.get(Chunk.LONG, cell + LEN);
        long cap = memory.get(Chunk.LONG, cell + CAP);
        if (found == VACANT) {
            point(cursor, NIL, 0, 0, 0);
            return;
        }
        if (found != checksum(block, offset, len, cap)) {
            throw damaged(id);
        }
        if (!share) {
            vacate(cells, at);
        } else if (block > 0) {
            // Threads that only read may meet here, and must not keep writing to one cache line.
            if (!viewed) {
                viewed = true;
            }
            allocator.retain(block);
        }
        point(cursor, block, offset, len, capacity(cap, len));
    }

    /** The capacity that a cell's word stands for. In a first block it starts at 8 bytes and doubles, as Go's does. */
    private long capacity(long cap, long len) {
        return cap == IN_FIRST_BLOCK ? Math.max(Long.highestOneBit(2 * len - 1), Long.BYTES >> type.shift) : cap;
    }

    /** Gives a cursor a share that the caller has. */
    private void point(Slice cursor, long block, long offset, long len, long cap) {
        if (block > 0) {
            cursor.hold(block, allocator.spanOf(block).chunk(), offset, len, cap);
        } else {
            cursor.hold(block, cursor.chunk, 0, len, cap);
            cursor.wantedCap = 1;
        }
    }

    /** Overwrites a cell, whose old share is the caller's. Unless {@code share} is set it leaves the source nil. */
    void store(Chunk cells, long at, Slice source, boolean share) {
        long block = source.prepareToShare();
        long offset = source.start;
        long len = source.length();
        long cap = source.capacity();
        if (!share) {
            source.forget();
            source.wantedCap = 1;
        } else if (block > 0) {
            allocator.retain(block);
        }
        write(cells, at, block, offset, len, cap);
    }

    /** Moves a row to the header that an edit's action is given. The caller then sets {@link #editing}. */
    Slice lend(long id, Chunk cells, long at) {
        checkNoEdit();
        Slice cursor = reuse(editor);
        editor = cursor;
        edited = id;
        load(id, cells, at, cursor, false);
        return cursor;
    }

    /** Moves a lent row back. One that the action has closed stays nil. */
    void takeBack(Chunk cells, long at, Slice cursor) {
        if (!cursor.isClosed()) {
            store(cells, at, cursor, false);
        }
    }

    /** For the release of all rows, which a scope may ask for even during an edit. */
    void endEdit() {
        editing = false;
        Slice cursor = editor;
        if (cursor != null && !cursor.isClosed()) {
            cursor.setNil();
        }
    }

    /** A primitive as {@link #append} takes it. */
    static long bits(long value) {
        return value;
    }

    static long bits(float value) {
        return Float.floatToRawIntBits(value);
    }

    static long bits(double value) {
        return Double.doubleToRawLongBits(value);
    }

    /** Appends a primitive of {@code size} bytes. Within the capacity it reads only the cell and the block's span. */
    void append(long id, Chunk cells, long at, long bits, long size) {
        if (!tryAppend(cells, at, bits, size)) {
            SlowPath.append(this, id, cells, at, bits, size);
        }
    }

    private boolean tryAppend(Chunk cells, long at, long bits, long size) {
        MemorySegment memory = Chunk.NATIVE_SEGMENT.cast(Near.segment(cells));
        long cell = Near.position(cells, at);
        long block = memory.get(Chunk.LONG, cell + BLOCK);
        long offset = memory.get(Chunk.LONG, cell + OFFSET);
        long len = memory.get(Chunk.LONG, cell + LEN);
        long cap = memory.get(Chunk.LONG, cell + CAP);
        if (len >= Math.abs(cap) || memory.get(Chunk.LONG, cell + CHECKSUM) != checksum(block, offset, len, cap)) {
            return false;
        }
        // Go may move the row out of a first block, but only another holder of the block could tell.
        if (viewed && cap == IN_FIRST_BLOCK && allocator.isShared(block)) {
            return false;
        }
        put(allocator.spanOf(block).chunk(), offset + len * size, bits, size);
        long longer = checksum(block, offset, len + 1, cap);
        memory.set(Chunk.LONG, cell + CHECKSUM, VACANT);
        memory.set(Chunk.LONG, cell + LEN, len + 1);
        memory.set(Chunk.LONG, cell + CHECKSUM, longer);
        return true;
    }

    private static void put(Chunk chunk, long offset, long bits, long size) {
        if (size == Long.BYTES) {
            chunk.setLong(offset, bits);
        } else if (size == Integer.BYTES) {
            chunk.setInt(offset, (int) bits);
        } else if (size == Short.BYTES) {
            chunk.setShort(offset, (short) bits);
        } else {
            chunk.setByte(offset, (byte) bits);
        }
    }

    /** Moves a full row whose capacity Go would double, and appends, or returns false with nothing changed. */
    private boolean tryGrowAndAppend(long id, Chunk cells, long at, long bits, long size) {
        MemorySegment memory = Chunk.NATIVE_SEGMENT.cast(Near.segment(cells));
        long cell = Near.position(cells, at);
        long found = memory.get(Chunk.LONG, cell + CHECKSUM);
        boolean nil = found == VACANT;
        long old = nil ? NIL : memory.get(Chunk.LONG, cell + BLOCK);
        long oldStart = memory.get(Chunk.LONG, cell + OFFSET);
        long len = nil ? 0 : memory.get(Chunk.LONG, cell + LEN);
        long cap = nil ? 0 : memory.get(Chunk.LONG, cell + CAP);
        if (!nil && found != checksum(old, oldStart, len, cap)) {
            throw damaged(id);
        }
        Chunk oldChunk = old > 0 ? allocator.spanOf(old).chunk() : cells;
        // Wrapped memory may be closed, or cut short, so that copying from it fails.
        if (len < Math.abs(cap) || !Growth.doubles(len) || oldChunk.isWrapped()) {
            return false;
        }
        long kept = len * size;
        long bytes = len == 0 ? FIRST_ROOM * size : SizeClasses.sizeOf(prototype.home.arena.growth.classOf(2 * kept));
        long block = take(bytes, kept);
        if (block == 0) {
            return false;
        }
        Span span = allocator.spanOf(block);
        Chunk chunk = span.chunk();
        long start = span.offsetOf(block);
        if (kept > 0) {
            Bulk.copySmall(oldChunk, oldStart, chunk, start, kept);
        }
        Zeroes.fill(chunk, start + kept, bytes - kept);
        put(chunk, start + kept, bits, size);
        write(cells, at, block, start, len + 1, len == 0 ? IN_FIRST_BLOCK : bytes >> type.shift);
        if (old > 0) {
            allocator.release(old);
        }
        return true;
    }

    /** A small block for a growth that moves so many bytes, or 0 if the arena refuses. */
    private long take(long bytes, long moved) {
        long block = allocator.counted(allocator.take(SizeClasses.classOf(bytes), 1, moved));
        if (block == 0 && (block = allocator.tryAllocate(bytes, false)) != 0) {
            allocator.countGrowth(moved);
        }
        return block;
    }

    /** The general path: the row grows as any slice does, and is put back whether or not it could. */
    private void appendThroughHeader(long id, Chunk cells, long at, long bits, long size) {
        Slice cursor = reuse(grower);
        grower = cursor;
        load(id, cells, at, cursor, false);
        try {
            long len = Builtins.makeRoom(cursor, 1);
            put(cursor.chunk, cursor.offsetOf(len - 1), bits, size);
            cursor.setLength(len);
        } finally {
            store(cells, at, cursor, false);
        }
    }

    /** The block of a row, whose cell must be sound. */
    long blockOf(long id, Chunk cells, long at) {
        long block = blockOrDamage(cells, at);
        if (block == DAMAGED) {
            throw damaged(id);
        }
        return block;
    }

    /** Sets a row to nil and releases it, or returns false if its cell is damaged. */
    boolean release(Chunk cells, long at) {
        long block = blockOrDamage(cells, at);
        if (block > 0) {
            vacate(cells, at);
            allocator.release(block);
        }
        return block != DAMAGED;
    }

    private static long blockOrDamage(Chunk cells, long at) {
        MemorySegment memory = Chunk.NATIVE_SEGMENT.cast(Near.segment(cells));
        long cell = Near.position(cells, at);
        long found = memory.get(Chunk.LONG, cell + CHECKSUM);
        if (found == VACANT) {
            return NIL;
        }
        long block = memory.get(Chunk.LONG, cell + BLOCK);
        long offset = memory.get(Chunk.LONG, cell + OFFSET);
        long expected = checksum(block, offset, memory.get(Chunk.LONG, cell + LEN), memory.get(Chunk.LONG, cell + CAP));
        return found == expected ? block : DAMAGED;
    }

    /** Makes a cell nil. Its share, if it had one, is the caller's. */
    static void vacate(Chunk cells, long at) {
        cells.setLong(at + CHECKSUM, VACANT);
    }

    private static void write(Chunk cells, long at, long block, long offset, long len, long cap) {
        long checksum = checksum(block, offset, len, cap);
        MemorySegment memory = Chunk.NATIVE_SEGMENT.cast(Near.segment(cells));
        long cell = Near.position(cells, at);
        memory.set(Chunk.LONG, cell + CHECKSUM, VACANT);
        memory.set(Chunk.LONG, cell + BLOCK, block);
        memory.set(Chunk.LONG, cell + OFFSET, offset);
        memory.set(Chunk.LONG, cell + LEN, len);
        memory.set(Chunk.LONG, cell + CAP, cap);
        memory.set(Chunk.LONG, cell + CHECKSUM, checksum);
    }

    /**
     * Each term is one-to-one, so a change to any single word always shows. The constant term makes a cell of zeroes
     * unsound too. The factors are arbitrary odd numbers.
     */
    private static long checksum(long block, long offset, long len, long cap) {
        return 0x5EA1_0FF5_11CE_7AB1L
                + block * 0x9E37_79B9_7F4A_7C15L
                + Long.rotateLeft(offset * 0xC2B2_AE3D_27D4_EB4FL, 16)
                + Long.rotateLeft(len * 0xBF58_476D_1CE4_E5B9L, 32)
                + Long.rotateLeft(cap * 0x94D0_49BB_1331_11EBL, 48);
    }

    IllegalStateException damaged(long id) {
        return new IllegalStateException(label + id + " of the " + owner + " is damaged, by a data race or a write"
                + " through a stale borrowed segment; SliceArena.builder().checked() finds such writes");
    }

    void print(StringBuilder text, long id, Chunk cells, long at) {
        long block = blockOrDamage(cells, at);
        if (editing && id == edited) {
            text.append(editor);
        } else if (block == DAMAGED || block == NIL) {
            text.append(block == NIL ? "[]" : "[damaged]");
        } else {
            // The header borrows the cell's share, so printing changes no count and leaves no trace in a scope.
            Slice row = newRow();
            row.chunk = block > 0 ? allocator.spanOf(block).chunk() : Chunk.NONE;
            long len = cells.getLong(at + LEN);
            row.setRange(cells.getLong(at + OFFSET), len, len, type.shift);
            text.append(row);
        }
    }

    /** Keeps growth out of the code that is compiled for a loop of appends. */
    @SuppressWarnings("serial") // It has no instance.
    private abstract static class SlowPath extends OutOfLine {
        static void append(Rows rows, long id, Chunk cells, long at, long bits, long size) {
            growByEitherPath(rows, id, cells, at, bits, size);
        }

        private static void growByEitherPath(Rows rows, long id, Chunk cells, long at, long bits, long size) {
            if (!rows.tryGrowAndAppend(id, cells, at, bits, size)) {
                rows.appendThroughHeader(id, cells, at, bits, size);
            }
        }
    }
}
