package io.offslice.examples;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import io.offslice.Links;
import io.offslice.StructField;
import java.lang.foreign.MemoryLayout;

/** The fields of an order that rests in the book. */
final class Order {
    static final MemoryLayout LAYOUT = MemoryLayout.structLayout(
            JAVA_LONG.withName("id"),
            JAVA_LONG.withName("rank"),
            JAVA_LONG.withName("left"),
            JAVA_LONG.withName("timer"),
            JAVA_LONG.withName("prev"),
            JAVA_LONG.withName("next"));

    static final StructField.OfLong ID = StructField.ofLong(LAYOUT, "id");

    /** The price of a bid, or minus the price of an ask, so that a higher rank is better on both sides. */
    static final StructField.OfLong RANK = StructField.ofLong(LAYOUT, "rank");

    /** The quantity that has not traded. */
    static final StructField.OfLong LEFT = StructField.ofLong(LAYOUT, "left");

    /** The order's index in the heap of timers, or -1 if it never expires. */
    static final StructField.OfLong TIMER = StructField.ofLong(LAYOUT, "timer");

    /** The ring of the orders at one price, in order of arrival. */
    static final Links QUEUE = Links.of(StructField.ofLong(LAYOUT, "prev"), StructField.ofLong(LAYOUT, "next"));

    private Order() {}
}
