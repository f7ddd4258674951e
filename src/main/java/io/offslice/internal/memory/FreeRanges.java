package io.offslice.internal.memory;

import java.util.Map;
import java.util.TreeMap;

/** The unused parts of an address space: first fit, with neighbours merged. */
final class FreeRanges {
    private final TreeMap<Long, Long> endByStart = new TreeMap<>();

    FreeRanges(long size) {
        endByStart.put(0L, size);
    }

    /** The start of a range, now in use, or -1 if none is long enough. */
    synchronized long take(long length, long alignment) {
        for (Map.Entry<Long, Long> range : endByStart.entrySet()) {
            long start = range.getKey();
            long end = range.getValue();
            long aligned = (start + alignment - 1) & -alignment;
            if (end - aligned >= length) {
                endByStart.remove(start);
                keep(start, aligned);
                keep(aligned + length, end);
                return aligned;
            }
        }
        return -1;
    }

    synchronized void add(long start, long length) {
        Long following = endByStart.remove(start + length);
        Map.Entry<Long, Long> before = endByStart.lowerEntry(start);
        keep(
                before != null && before.getValue() == start ? before.getKey() : start,
                following != null ? following : start + length);
    }

    private void keep(long start, long end) {
        if (start < end) {
            endByStart.put(start, end);
        }
    }
}
