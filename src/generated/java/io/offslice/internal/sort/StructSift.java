// Generated from DoubleSift.java by ./run generate. Do not edit.
package io.offslice.internal.sort;

import io.offslice.internal.element.Field;
import io.offslice.internal.memory.Chunk;

/**
 * The loops of a binary heap whose least element is first. Each kind of heap gets a copy of this class from the
 * generator, so that every call in a loop has one target and each loop has its own profile in the JIT.
 *
 * <p>A sift finds a place for the element at {@code source}, starting from a {@code hole}: an index whose old element
 * is no longer needed, or which is the source itself. Each element that it passes moves one level towards the hole. The
 * caller has checked the indices.
 */
public final class StructSift extends KeyedRows {
    public StructSift(Field key) {
        super(key);
    }

    /** Puts {@code len} elements in heap order, in linear time. */
    public void init(Chunk chunk, long start, long len) {
        for (long i = len / 2 - 1; i >= 0; i--) {
            down(chunk, start, i, i, len);
        }
    }

    /** Sifts whichever way the element has to go among the first {@code len}, and returns where it came to rest. */
    public long sift(Chunk chunk, long start, long source, long hole, long len) {
        return hole > 0 && key(chunk, start, source) < key(chunk, start, (hole - 1) >> 1)
                ? up(chunk, start, source, hole)
                : down(chunk, start, source, hole, len);
    }

    /** Sifts towards the root, and returns where the element came to rest. */
    public long up(Chunk chunk, long start, long source, long hole) {
        long key = lift(chunk, start, source);
        long at = hole;
        while (at > 0) {
            long parent = (at - 1) >> 1;
            long parentKey = key(chunk, start, parent);
            if (parentKey <= key) {
                break;
            }
            shift(chunk, start, parent, at, parentKey);
            at = parent;
        }
        settle(chunk, start, at, key);
        return at;
    }

    /** Sifts towards the leaves of the first {@code len} elements, and returns where the element came to rest. */
    public long down(Chunk chunk, long start, long source, long hole, long len) {
        long key = lift(chunk, start, source);
        long at = hole;
        for (long child = 2 * at + 1; child < len; child = 2 * at + 1) {
            long childKey = key(chunk, start, child);
            if (child + 1 < len) {
                // Which child is less cannot be predicted, so the choice is written for the JIT to make no branch.
                long rightKey = key(chunk, start, child + 1);
                child += rightKey < childKey ? 1 : 0;
                childKey = Math.min(childKey, rightKey);
            }
            if (key <= childKey) {
                break;
            }
            shift(chunk, start, child, at, childKey);
            at = child;
        }
        settle(chunk, start, at, key);
        return at;
    }
}
