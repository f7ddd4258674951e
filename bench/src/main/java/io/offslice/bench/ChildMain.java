package io.offslice.bench;

import io.offslice.bench.measure.Child;
import java.util.List;

/** The entry of the measured JVMs that are not JMH's. */
public final class ChildMain {
    private ChildMain() {}

    public static void main(String[] args) throws Exception {
        Child.run(Areas.all(), List.of(args));
    }
}
