package io.offslice;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The slices of one request, which one call releases. A scope is made once and used again and again.
 *
 * <p>{@link #release} sets the headers that were made with this scope, or {@linkplain #adopt adopted}, to nil. They
 * stay usable and stay in the scope, so a request that reuses its headers makes no garbage. It closes the views and
 * copies that were taken from those with {@code alias}, {@code slice}, {@code copy()} and the like, so using one
 * after its request throws. {@link #keep} and {@link Slice#copy(SliceArena)} give a slice that outlives the request.
 *
 * {@snippet :
 * SliceScope scope = arena.newScope();
 * LongSlice ids = LongSlice.nil(scope);
 * LongSlice result = LongSlice.nil(arena);
 * for (int request = 0; request < 1000; request++) {
 *     try (scope) {
 *         ids.append(request);
 *         result.moveFrom(ids); // the result's header is not in the scope, so this outlives the request
 *     }
 * }
 * }
 *
 * <p>In a shared arena a scope may be handed from thread to thread, and several threads may take views in it at once.
 * Releasing it changes every header in it, so no other thread may be using one then.
 */
public final class SliceScope implements AutoCloseable {
    final SliceArena arena;

    /** The headers that are not nil, and only those, so a scope never keeps a dead header from the collector. */
    private @Nullable Holder[] members = new Holder[16];

    private int count;

    SliceScope(SliceArena arena) {
        this.arena = arena;
    }

    /** {@return the arena that this scope's slices are in} */
    public SliceArena arena() {
        return arena;
    }

    /**
     * Takes a header out of this scope for good, so that it outlives the request. The caller must close it.
     *
     * @param <S> the type of slice
     * @param slice a header of this scope
     * @return {@code slice}
     * @throws IllegalArgumentException if the header is not in this scope
     */
    public <S extends Slice> S keep(S slice) {
        slice.checkAccess();
        if (slice.home.scope != this) {
            throw new IllegalArgumentException("the slice is not in this scope");
        }
        delist(slice);
        slice.home.scope = null;
        return slice;
    }

    /**
     * Takes a header into this scope, and out of any other, so that this scope makes it nil. Views that were taken from
     * it before stay where they are.
     *
     * @param <S> the type of slice
     * @param slice a header of this scope's arena
     * @return {@code slice}
     * @throws IllegalArgumentException if the header has a different arena
     */
    public <S extends Slice> S adopt(S slice) {
        slice.checkAccess();
        if (!slice.arena().equals(arena)) {
            throw new IllegalArgumentException("different arenas: a scope of " + arena.name()
                    + " cannot adopt a slice of " + slice.arena().name());
        }
        SliceScope former = slice.home.scope;
        if (former != null) {
            former.delist(slice);
        } else if (slice.home.equals(arena.home)) {
            slice.home = Home.of(arena, this);
        }
        slice.home.scope = this;
        slice.home.derived = false;
        if (slice.block != Slice.NIL) {
            enlist(slice);
        }
        return slice;
    }

    /**
     * Releases every slice in the scope, and closes the views and copies. The scope and its own headers stay usable.
     *
     * @throws IllegalStateException if the arena is closed
     * @throws WrongThreadException if the arena is confined to another thread
     */
    public void release() {
        arena.allocator.checkAccess();
        releaseMembers();
    }

    private void releaseMembers() {
        if (arena.isShared()) {
            synchronized (this) {
                releaseFromLast();
            }
        } else {
            releaseFromLast();
        }
    }

    private void releaseFromLast() {
        IllegalStateException damage = null;
        // The first count bounds the loop, even if other threads race with it.
        for (int left = count; left > 0 && count > 0; left--) {
            Holder member = members[--count];
            members[count] = null;
            try {
                if (member != null) {
                    release(member);
                }
            } catch (IllegalStateException damagedTable) {
                damage = damagedTable;
            }
        }
        if (damage != null) {
            throw damage;
        }
    }

    private static void release(Holder member) {
        Home home = member.home;
        home.scopeIndex = -1;
        member.releaseIfOpen();
        if (home.derived && member.allocator.isOpen()) {
            home.expired = true;
            member.expire();
        }
    }

    /** As {@link #release}, for try-with-resources: the scope can be used again. Does nothing if the arena is closed. */
    @Override
    public void close() {
        if (arena.allocator.isOpen()) {
            arena.allocator.checkThread();
            releaseMembers();
        }
    }

    void enlist(Holder holder) {
        if (holder.home.scopeIndex < 0) {
            list(holder, true);
        }
    }

    void delist(Holder holder) {
        if (holder.home.scopeIndex >= 0) {
            list(holder, false);
        }
    }

    private void list(Holder holder, boolean belongs) {
        if (arena.isShared()) {
            synchronized (this) {
                update(holder, belongs);
            }
        } else {
            update(holder, belongs);
        }
    }

    private void update(Holder holder, boolean belongs) {
        Home home = holder.home;
        int index = home.scopeIndex;
        if (belongs && index < 0 && home.scope == this) {
            if (count == members.length) {
                members = Arrays.copyOf(members, 2 * count);
            }
            home.scopeIndex = count;
            members[count++] = holder;
        } else if (!belongs && index >= 0 && index < count) {
            Holder last = members[--count];
            members[count] = null;
            if (last != null && index < count) {
                members[index] = last;
                last.home.scopeIndex = index;
            }
            home.scopeIndex = -1;
        }
    }
}
