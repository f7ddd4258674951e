package io.offslice.bench.plan;

/** One entrant's side of a {@link TimedRow}, with its data built. */
@FunctionalInterface
public interface Work extends AutoCloseable {
    /**
     * Does one batch of operations. A batch of 10 to 200 µs is long beside a reading of the clock, and is called often
     * enough to be compiled whole.
     *
     * @return a digest of the results, so that none is dead. All entrants of a row must agree on the first
     */
    long run() throws Exception;

    /** Runs before each batch, off the clock: the place to restore a sort's input. */
    default void prepare() throws Exception {}

    @Override
    default void close() {}
}
