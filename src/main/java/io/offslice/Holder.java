package io.offslice;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.memory.OutOfLine;
import org.jspecify.annotations.Nullable;

/** What holds memory of an arena, as a scope and checked mode see it: a slice's header, or a map. */
abstract class Holder {
    final Allocator allocator;

    Home home;

    Holder(SliceArena arena, @Nullable SliceScope scope) {
        allocator = arena.allocator;
        allocator.checkAccess();
        home = Home.of(arena, scope);
    }

    /** Gives up all its memory, and stays usable. */
    abstract void releaseMemory();

    /** Closes a {@linkplain Home#derived derived} header that its scope has just released. A map is never derived. */
    void expire() {}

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
        return allocator;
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
        Watchers.enlist(this, withMemory);
    }

    /**
     * Tells checked mode that it holds no memory any more.
     *
     * @param nil whether its scope has nothing left to release either
     */
    final void delist(boolean nil) {
        Watchers.delist(this, nil);
    }

    /** Keeps the lists out of the code that is compiled for headers which nothing watches. */
    @SuppressWarnings("serial") // It has no instance.
    private abstract static class Watchers extends OutOfLine {
        static void enlist(Holder holder, boolean withMemory) {
            SliceScope scope = holder.home.scope;
            Leaks<Holder> leaks = holder.home.arena.leaks;
            if (scope != null) {
                scope.enlist(holder);
            }
            if (withMemory && leaks != null) {
                leaks.add(holder);
            }
        }

        static void delist(Holder holder, boolean nil) {
            SliceScope scope = holder.home.scope;
            Leaks<Holder> leaks = holder.home.arena.leaks;
            if (nil && scope != null) {
                scope.delist(holder);
            }
            if (leaks != null) {
                leaks.remove(holder);
            }
        }
    }
}
