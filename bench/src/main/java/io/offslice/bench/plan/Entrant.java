package io.offslice.bench.plan;

import io.offslice.bench.workload.Contender;
import java.util.Locale;

/** A contender and the mode of its JVM. Peers run once, in default mode. */
public record Entrant(Contender contender, boolean nativeMode) {
    /** Returns the name in the saved results. */
    public String id() {
        return contender.name().toLowerCase(Locale.ROOT) + (nativeMode ? "-native" : "");
    }

    public String label() {
        return contender.label() + (nativeMode ? ", native" : "");
    }
}
