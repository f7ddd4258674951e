package io.offslice.bench.plan;

import java.util.function.ObjDoubleConsumer;

/** One entrant's side of a {@link TrialRow}: a program that takes its own figures. */
@FunctionalInterface
public interface Trial {
    /**
     * Runs once, in a worn JVM of its own.
     *
     * @param smoke whether only to show that it runs, which should take well under a second
     * @param figures takes one sample or more of each of the row's figures
     * @return a digest of the results, on which all entrants of the row must agree
     */
    long run(boolean smoke, ObjDoubleConsumer<Figure> figures) throws Exception;
}
