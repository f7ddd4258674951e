package io.offslice.internal.memory;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Idle objects that any thread may take. The lock is held for a few instructions, never across their use. */
public final class Pool<T> {
    private final ArrayDeque<T> idle = new ArrayDeque<>(1);
    private final int most;

    public Pool(int most) {
        this.most = most;
    }

    public synchronized @Nullable T poll() {
        return idle.pollLast();
    }

    public synchronized void offer(T item) {
        if (idle.size() < most) {
            idle.addLast(item);
        }
    }
}
