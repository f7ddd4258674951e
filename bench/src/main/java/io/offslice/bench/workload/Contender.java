package io.offslice.bench.workload;

/** The library, in each way that it is used, and its peers. */
public enum Contender {
    /** Through headers that are made once and reused. */
    OFFSLICE("offslice"),
    FRESH_HEADER("offslice, fresh header"),
    /** Where {@link #OFFSLICE} uses a shared arena. */
    CONFINED("offslice, confined arena"),
    ARRAY("`long[]`"),
    ARRAY_LIST("`ArrayList`"),
    FASTUTIL("fastutil"),
    AGRONA("Agrona"),
    NETTY_ADAPTIVE("Netty adaptive"),
    NETTY_POOLED("Netty pooled"),
    FFM("FFM arena"),
    OBJECTS("array of objects"),
    GO("Go"),
    G1("`ArrayList` on G1"),
    ZGC("`ArrayList` on ZGC");

    private final String label;

    Contender(String label) {
        this.label = label;
    }

    /** Returns the name in tables, as Markdown. */
    public String label() {
        return label;
    }

    public boolean isOurs() {
        return this == OFFSLICE || this == FRESH_HEADER || this == CONFINED;
    }

    IllegalArgumentException cannot(String work) {
        return new IllegalArgumentException(this + " is no contender in " + work);
    }
}
