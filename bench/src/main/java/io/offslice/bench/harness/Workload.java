package io.offslice.bench.harness;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Warmup;

/** Work that several implementations do, each in its own JVM. */
public sealed interface Workload {
    /** Returns the name under which its results are stored. */
    String id();

    List<Implementation> implementations();

    /** Returns about how long one fork takes, with the start of its JVM. */
    double seconds();

    /** A JMH benchmark method, with values for its parameters, in the nested classes of {@code type}. */
    record Timed(Class<? extends Prepared> type, String method, Map<String, String> params) implements Workload {
        /** Seconds. What starting and preparing a JVM take, as a mean over the implementations, on two cores. */
        private static final double START_SECONDS = 0.9;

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

        @Override
        public double seconds() {
            Warmup warmup = type.getAnnotation(Warmup.class);
            Measurement measurement = type.getAnnotation(Measurement.class);
            long millis = warmup.iterations() * warmup.timeUnit().toMillis(warmup.time())
                    + measurement.iterations() * measurement.timeUnit().toMillis(measurement.time());
            return START_SECONDS + millis / 1000.0;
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

        @Override
        public double seconds() {
            return trial.seconds();
        }
    }
}
