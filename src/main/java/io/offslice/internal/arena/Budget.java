package io.offslice.internal.arena;

import java.util.concurrent.atomic.AtomicLong;

/** A ceiling on the bytes that are taken from the system: one arena's, or several arenas' together. */
public final class Budget {
    /** Whose ceiling it is, which decides how a user would raise it. */
    public enum Kind {
        ARENA,
        SHARED,
        PROCESS
    }

    public final Kind kind;
    public final long limit;

    private final AtomicLong reserved = new AtomicLong();

    public Budget(Kind kind, long limit) {
        this.kind = kind;
        this.limit = limit;
    }

    public long reserved() {
        return reserved.get();
    }

    long room() {
        return limit - reserved.get();
    }

    /** Settles which of two arenas gets the last of the room. */
    boolean charge(long bytes) {
        for (long before = reserved.get(); bytes <= limit - before; before = reserved.get()) {
            if (reserved.compareAndSet(before, before + bytes)) {
                return true;
            }
        }
        return false;
    }

    void refund(long bytes) {
        reserved.addAndGet(-bytes);
    }
}
