package io.offslice;

import io.offslice.internal.arena.Allocator;
import org.jspecify.annotations.Nullable;

/** What holds memory of an arena, as a scope and checked mode see it: a slice's header, or a map. */
abstract class Holder {
    Home home;

    Holder(SliceArena arena, @Nullable SliceScope scope) {
        arena.allocator.checkAccess();
        home = Home.of(arena, scope);
    }

    /** Gives up all its memory, and stays usable. */
    abstract void releaseMemory();

    /** What a leak report calls it. */
    abstract String describe();

    /** Releases, unless the arena is closed, or is closed by another thread meanwhile. */
    final void releaseIfOpen() {
        try {
            if (allocator().isOpen()) {
                releaseMemory();
            }
        } catch (IllegalStateException e) {
            if (allocator().isOpenNow()) {
                throw e;
            }
        }
    }

    final Allocator allocator() {
        return home.allocator;
    }

    final @Nullable SliceScope scope() {
        return home.scope;
    }

    /**
     * Tells its scope that there will be something to release. Call it before taking anything, since it may fail for
     * lack of Java heap.
     *
     * @param withMemory whether checked mode should report it as a leak if it is never released
     */
    final void enlist(boolean withMemory) {
        SliceScope scope = home.scope;
        if (scope != null) {
            scope.enlist(this);
        }
        if (withMemory && home.arena.leaks != null) {
            home.arena.leaks.add(this);
        }
    }

    /**
     * Tells checked mode that it holds no memory any more.
     *
     * @param nil whether its scope has nothing left to release either
     */
    final void delist(boolean nil) {
        SliceScope scope = home.scope;
        if (nil && scope != null) {
            scope.delist(this);
        }
        if (home.arena.leaks != null) {
            home.arena.leaks.remove(this);
        }
    }
}
