package io.offslice.internal.sort;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.element.Field;
import io.offslice.internal.memory.Chunk;

/**
 * Sorts elements stably by a field, and a payload in step with them, with what the arena can lend: by {@link DealSort} if
 * it has room for a copy, and otherwise by sorting indices and swapping the elements into place.
 */
public final class PayloadSort {
    /** Elements. Up to this many, comparing and swapping beat borrowing a block. */
    private static final int SHORT_RANGE = 8;

    private PayloadSort() {}

    /**
     * Returns false, having changed nothing, if there are few elements or the arena has no room for their indices.
     *
     * @param width bytes in an element of the payload, and 0 if there is none
     */
    public static boolean trySort(
            Field key, Chunk keys, long keysAt, Chunk payload, long payloadAt, long width, long n, Allocator arena) {
        if (n <= SHORT_RANGE) {
            return false;
        }
        long copy = Scratch.tryBorrow(arena, Math.max(DealSort.scratchBytes(key, width, n), n * Long.BYTES));
        long block = copy != Scratch.NONE ? copy : Scratch.tryBorrow(arena, n * Long.BYTES);
        if (block == Scratch.NONE) {
            return false;
        }
        try {
            Chunk scratch = Scratch.chunk(arena, block);
            long at = Scratch.offset(arena, block);
            // The copy's block is long enough for the indices too.
            if (copy == Scratch.NONE
                    || !Sorters.tryDeal(key, keys, keysAt, payload, payloadAt, width, n, scratch, at)) {
                IndexSort.argsort(key, keys, keysAt, n, scratch, at);
                Moves.permute(keys, keysAt, n, key.elementSize(), scratch, at);
                Moves.permute(payload, payloadAt, n, width, scratch, at);
            }
            return true;
        } finally {
            Scratch.giveBack(arena, block);
        }
    }
}
