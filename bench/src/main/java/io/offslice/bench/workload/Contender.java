package io.offslice.bench.workload;

import io.offslice.bench.plan.Entrant;
import io.offslice.bench.wear.Wear;

/** The entrants of this package's workloads, as a JMH parameter. */
public enum Contender {
    /** Through headers that are made once and reused. */
    OFFSLICE(Entrant.OFFSLICE),
    FRESH_HEADER(Entrant.ours("offslice, fresh header")),
    /** Where {@link #OFFSLICE} uses a shared arena. */
    CONFINED(Entrant.ours("offslice, confined arena")),
    ARRAY(Entrant.limit("`long[]`")),
    ARRAY_LIST(Entrant.peer("`ArrayList`")),
    FASTUTIL(Entrant.peer("fastutil")),
    AGRONA(Entrant.peer("Agrona")),
    NETTY_ADAPTIVE(Entrant.peer("Netty adaptive")),
    NETTY_POOLED(Entrant.peer("Netty pooled")),
    FFM(Entrant.limit("`MemorySegment`")),
    OBJECTS(Entrant.peer("array of objects"));

    private final Entrant entrant;

    Contender(Entrant entrant) {
        this.entrant = entrant;
    }

    public Entrant entrant() {
        return entrant;
    }

    /** Wears the JDK and this contender, which is all that its own JVM runs. */
    void wear() {
        Wear.jdk();
        switch (this) {
            case OFFSLICE, FRESH_HEADER, CONFINED -> Wear.library();
            case AGRONA -> Wear.agrona();
            case NETTY_ADAPTIVE, NETTY_POOLED -> Wear.netty();
            default -> {}
        }
    }

    IllegalArgumentException cannot(String work) {
        return new IllegalArgumentException(this + " is no contender in " + work);
    }
}
