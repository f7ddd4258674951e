package io.offslice.internal.arena;

/** The exceptions for using an arena that is closed, or another thread's. */
final class Misuse {
    private Misuse() {}

    static IllegalStateException arenaClosed() {
        return new IllegalStateException("the arena is closed");
    }

    static WrongThreadException wrongThread(String arena, Thread owner) {
        return new WrongThreadException("arena " + arena + " is confined to " + owner + " but was used by "
                + Thread.currentThread() + "; SliceArena.ofShared() serves any thread");
    }
}
