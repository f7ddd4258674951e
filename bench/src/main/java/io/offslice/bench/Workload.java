package io.offslice.bench;

import io.offslice.bench.harness.*;
import java.util.*;

/** Work that several implementations do, each in its own JVM. */
sealed interface Workload {
    /** Returns the name under which its results are stored. */
    String id();

    List<Implementation> implementations();

    /** A JMH benchmark method, with values for its parameters, in the nested classes of {@code type}. */
    record Timed(Class<? extends Prepared> type, String method, Map<String, String> params) implements Workload {
        /** The figure for nanoseconds an operation. */
        public static final String TIME = "time";

        /** The figure for bytes allocated on the heap in an operation. */
        public static final String GARBAGE = "garbage";

        @Override
        public String id() {
            return type.getSimpleName() + "." + method + (params.isEmpty() ? "" : new TreeMap<>(params));
        }

        @Override
        public List<Implementation> implementations() {
            return Arrays.stream(Implementation.values())
                    .filter(each -> classOf(each).isPresent())
                    .toList();
        }

        /** Returns the nested class in which an implementation does this work, if it takes part. */
        public Optional<Class<?>> classOf(Implementation implementation) {
            return Arrays.stream(type.getDeclaredClasses())
                    .filter(nested -> nested.getSimpleName()
                            .equals(implementation.library().className()))
                    .filter(nested -> Arrays.stream(nested.getMethods())
                            .anyMatch(each -> each.getName().equals(method)))
                    .findFirst();
        }

        /** Returns the name by which JMH knows an implementation's benchmark. */
        public String benchmark(Implementation implementation) {
            return classOf(implementation).orElseThrow().getCanonicalName() + "." + method;
        }
    }

    /** A {@link Trial}. Its JVM makes another instance, through the public constructor. */
    record Program(Trial trial) implements Workload {
        @Override
        public String id() {
            return trial.getClass().getSimpleName();
        }

        @Override
        public List<Implementation> implementations() {
            return trial.implementations();
        }
    }
}
