package io.offslice.examples;

import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import io.offslice.SliceArena;
import io.offslice.StructField;
import io.offslice.StructSlice;
import java.lang.foreign.MemoryLayout;

/** Says where in the book an order is: a hash table in a struct slice, with linear probing, at most half full. */
final class OrderIndex implements AutoCloseable {
    private static final MemoryLayout SLOT = MemoryLayout.structLayout(
            JAVA_LONG.withName("id"),
            JAVA_LONG.withName("price"),
            JAVA_LONG.withName("arrival"),
            JAVA_BOOLEAN.withName("buy"),
            JAVA_BOOLEAN.withName("used"),
            MemoryLayout.paddingLayout(6));
    private static final StructField.OfLong ID = StructField.ofLong(SLOT, "id");
    private static final StructField.OfLong PRICE = StructField.ofLong(SLOT, "price");
    private static final StructField.OfLong ARRIVAL = StructField.ofLong(SLOT, "arrival");
    private static final StructField.OfBoolean BUY = StructField.ofBoolean(SLOT, "buy");
    private static final StructField.OfBoolean USED = StructField.ofBoolean(SLOT, "used");

    /** A power of two. */
    private static final long FIRST_SLOTS = 64;

    /** 2^64 over the golden ratio: multiplying by it spreads consecutive ids over the top bits. */
    private static final long SPREAD = 0x9E37_79B9_7F4A_7C15L;

    private final StructSlice slots;

    /** Nil, but while the table doubles. */
    private final StructSlice old;

    private long size;

    OrderIndex(SliceArena arena) {
        slots = StructSlice.make(arena, SLOT, FIRST_SLOTS);
        old = StructSlice.nil(arena, SLOT);
    }

    long size() {
        return size;
    }

    /** The slot of an id, or {@code -slot - 1} for the free slot where it would go. */
    long find(long id) {
        long slot = home(id);
        for (; USED.get(slots, slot); slot = wrap(slot + 1)) {
            if (ID.get(slots, slot) == id) {
                return slot;
            }
        }
        return -slot - 1;
    }

    boolean isBuy(long slot) {
        return BUY.get(slots, slot);
    }

    long price(long slot) {
        return PRICE.get(slots, slot);
    }

    long arrival(long slot) {
        return ARRIVAL.get(slots, slot);
    }

    /** Makes sure that one more order fits. Orders may change slots. */
    void makeRoom() {
        if (2 * size < slots.len()) {
            return;
        }
        old.remake(2 * slots.len()).swap(slots);
        for (long i = 0; i < old.len(); i++) {
            if (USED.get(old, i)) {
                slots.setElement(-find(ID.get(old, i)) - 1, old, i);
            }
        }
        old.release();
    }

    void fill(long slot, long id, boolean buy, long price, long arrival) {
        ID.set(slots, slot, id);
        PRICE.set(slots, slot, price);
        ARRIVAL.set(slots, slot, arrival);
        BUY.set(slots, slot, buy);
        USED.set(slots, slot, true);
        size++;
    }

    /** Frees a slot, and moves back each later order whose probe would otherwise stop at the hole. */
    void remove(long slot) {
        long hole = slot;
        for (long next = wrap(slot + 1); USED.get(slots, next); next = wrap(next + 1)) {
            if (wrap(next - home(ID.get(slots, next))) >= wrap(next - hole)) {
                slots.setElement(hole, slots, next);
                hole = next;
            }
        }
        USED.set(slots, hole, false);
        size--;
    }

    private long home(long id) {
        return Math.unsignedMultiplyHigh(id * SPREAD, slots.len());
    }

    private long wrap(long slot) {
        return slot & (slots.len() - 1);
    }

    @Override
    public void close() {
        slots.close();
        old.close();
    }
}
