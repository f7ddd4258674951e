package io.offslice.bench.harness;

import java.util.List;
import java.util.function.ObjDoubleConsumer;

/** A program for what JMH cannot measure: a tail latency, memory, or a JVM's first calls. It has a JVM to itself. */
public interface Trial {
    List<Implementation> implementations();

    /** Returns about how long one fork takes, with the start of its JVM, for the estimates of {@code list}. */
    int seconds();

    /** Returns JVM flags that every implementation gets in this trial, such as a larger heap. */
    default List<String> flags() {
        return List.of();
    }

    /**
     * Hands over its figures by name, and returns a digest of its work, on which all implementations must agree. A
     * smoke run does the same work at a tiny size.
     */
    long run(Implementation implementation, boolean smoke, ObjDoubleConsumer<String> figures) throws Exception;
}
