// Generated from DoubleSift.java by ./run generate. Do not edit.
package io.offslice;

/**
 * The loops of a binary heap whose least element is first. Each kind of heap gets a copy of this class from the
 * generator, so that every call in a loop has one target and each loop has its own profile in the JIT.
 *
 * <p>A sift finds a place for the element at {@code source}, starting from a {@code hole}: an index whose old element
 * is no longer needed, or which is the source itself. Each element that it passes moves one level towards the hole. The
 * caller has checked the indices.
 */
final class IntSift {
    private IntSift() {}

    /** Puts {@code len} elements in heap order, in linear time. */
    static void init(IntSlice heap, long len) {
        for (long i = len / 2 - 1; i >= 0; i--) {
            down(heap, i, i, len);
        }
    }

    /** Sifts towards the root, and returns where the element came to rest. */
    static long up(IntSlice heap, long source, long hole) {
        long key = HeapSlots.lift(heap, source);
        long at = hole;
        while (at > 0) {
            long parent = (at - 1) >> 1;
            long parentKey = HeapSlots.key(heap, parent);
            if (parentKey <= key) {
                break;
            }
            HeapSlots.shift(heap, parent, at, parentKey);
            at = parent;
        }
        HeapSlots.settle(heap, at, key);
        return at;
    }

    /** Sifts towards the leaves of the first {@code len} elements, and returns where the element came to rest. */
    static long down(IntSlice heap, long source, long hole, long len) {
        long key = HeapSlots.lift(heap, source);
        long at = hole;
        for (long child = 2 * at + 1; child < len; child = 2 * at + 1) {
            long childKey = HeapSlots.key(heap, child);
            if (child + 1 < len) {
                // Which child is less cannot be predicted, so the choice is written for the JIT to make no branch.
                long rightKey = HeapSlots.key(heap, child + 1);
                child += rightKey < childKey ? 1 : 0;
                childKey = Math.min(childKey, rightKey);
            }
            if (key <= childKey) {
                break;
            }
            HeapSlots.shift(heap, child, at, childKey);
            at = child;
        }
        HeapSlots.settle(heap, at, key);
        return at;
    }
}
