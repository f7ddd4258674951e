package io.offslice;

import io.offslice.internal.memory.OutOfLine;
import java.util.function.DoublePredicate;

/**
 * Removes the elements of a {@link DoubleSlice} that a callback picks.
 *
 * <p>Both loops exchange elements, where Go overwrites, so a callback that changes the length finds every element there.
 * They are {@link OutOfLine} because their accesses take most of what C2 will inline in one compilation. Inside a caller
 * that had used some of that, each access would be a call.
 */
@SuppressWarnings("serial") // It has no instance.
abstract class DoubleRemoval extends OutOfLine {
    static DoubleSlice delete(DoubleSlice s, DoublePredicate test) {
        long len = Callbacks.begin(s, test);
        // Nothing is written before the first element that goes, as the memory may be read-only.
        long kept = DoubleFuncs.index(s, test);
        if (kept < 0) {
            return s;
        }
        long i = kept + 1;
        try {
            for (; i < len; i++) {
                boolean drop = test.test(s.atRandom(i));
                Callbacks.check(s, len);
                // The callback may have set it. If it has not, and this comes before the branch, the JIT reads it once.
                double value = s.atRandom(i);
                if (!drop) {
                    s.putRandom(i, s.atRandom(kept));
                    s.putRandom(kept++, value);
                }
            }
        } finally {
            dropRejected(s, len, kept, i);
        }
        return s;
    }

    static DoubleSlice dedup(DoubleSlice s, DoubleSlice.Equality equality) {
        long len = Callbacks.begin(s, equality);
        if (len == 0) {
            return s;
        }
        double previous = s.at(0);
        long kept = 1;
        long i = 1;
        try {
            for (; i < len; i++) {
                double value = s.at(i);
                boolean drop = equality.test(value, previous);
                Callbacks.check(s, len);
                if (!drop && kept++ != i) {
                    DoubleEdit.exchange(s, i, kept - 1);
                }
                previous = value;
            }
        } finally {
            dropRejected(s, len, kept, i);
        }
        return s;
    }

    private static void dropRejected(DoubleSlice s, long len, long from, long to) {
        if (s.length() == len && from < to && s.allocator().isOpen()) {
            s.delete(from, to);
        }
    }
}
