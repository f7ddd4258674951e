package io.offslice.examples;

import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import io.offslice.LongMap;
import io.offslice.SliceArena;
import io.offslice.StructField;
import io.offslice.StructSlice;
import java.lang.foreign.MemoryLayout;

/** Says where in the book an order is: a map from its id to a row of a struct slice. */
final class OrderIndex implements AutoCloseable {
    private static final MemoryLayout PLACE = MemoryLayout.structLayout(
            JAVA_LONG.withName("id"),
            JAVA_LONG.withName("price"),
            JAVA_LONG.withName("arrival"),
            JAVA_BOOLEAN.withName("buy"),
            MemoryLayout.paddingLayout(7));
    private static final StructField.OfLong ID = StructField.ofLong(PLACE, "id");
    private static final StructField.OfLong PRICE = StructField.ofLong(PLACE, "price");
    private static final StructField.OfLong ARRIVAL = StructField.ofLong(PLACE, "arrival");
    private static final StructField.OfBoolean BUY = StructField.ofBoolean(PLACE, "buy");

    private final LongMap rows;
    private final StructSlice places;

    OrderIndex(SliceArena arena) {
        rows = LongMap.make(arena);
        places = StructSlice.nil(arena, PLACE);
    }

    long size() {
        return rows.len();
    }

    /** The row of an id, or -1. */
    long find(long id) {
        return rows.get(id, -1);
    }

    boolean isBuy(long row) {
        return BUY.get(places, row);
    }

    long price(long row) {
        return PRICE.get(places, row);
    }

    long arrival(long row) {
        return ARRIVAL.get(places, row);
    }

    /** Adds an order and returns its row. The slice grows first, so that a full arena leaves no id without one. */
    long add(long id, boolean buy, long price, long arrival) {
        long row = places.grow(1).len();
        if (rows.putIfAbsent(id, row) != row) {
            throw new IllegalArgumentException("order " + id + " is already in the book");
        }
        ID.set(places, places.appendZero(), id);
        PRICE.set(places, row, price);
        ARRIVAL.set(places, row, arrival);
        BUY.set(places, row, buy);
        return row;
    }

    /** Removes an order, and moves the last row into its place. */
    void remove(long row) {
        long last = places.len() - 1;
        rows.put(ID.get(places, last), row).delete(ID.get(places, row));
        places.setElement(row, places, last);
        places.reslice(0, last);
    }

    @Override
    public void close() {
        rows.close();
        places.close();
    }
}
