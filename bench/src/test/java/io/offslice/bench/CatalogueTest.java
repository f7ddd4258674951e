package io.offslice.bench;

import static org.junit.jupiter.api.Assertions.*;

import io.offslice.bench.Workload.Timed;
import io.offslice.bench.harness.*;
import java.lang.annotation.Annotation;
import java.lang.invoke.MethodType;
import java.lang.reflect.*;
import java.util.*;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.*;
import org.openjdk.jmh.annotations.*;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;

class CatalogueTest {
    private final List<Row> rows = new Catalogue().rows();

    /** A row that borrows its peers is thereby also checked against them. */
    @TestFactory
    Stream<DynamicTest> theLibrariesOfEachTimedRowAgree() {
        Map<String, List<Long>> digests = new HashMap<>();
        return rows.stream()
                .filter(row -> workloads(row).size() <= 2)
                .filter(row -> workloads(row).getFirst() instanceof Timed)
                .map(row -> DynamicTest.dynamicTest(row.id(), () -> {
                    Map<String, List<Long>> ofRow = new TreeMap<>();
                    for (Job job : row.jobs().toList()) {
                        // Flags do not differ within one JVM, so one implementation stands for its library.
                        String name =
                                job.workload().id() + " " + job.implementation().library();
                        if (!digests.containsKey(name)) {
                            digests.put(name, digests((Timed) job.workload(), job.implementation()));
                        }
                        ofRow.put(name, digests.get(name));
                    }
                    assertTrue(ofRow.size() >= 2, ofRow::toString);
                    assertEquals(1, Set.copyOf(ofRow.values()).size(), ofRow::toString);
                }));
    }

    @Test
    void everyBenchmarkIsInARow() {
        Set<String> known = new TreeSet<>();
        BenchmarkList.defaultList()
                .getAll(OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT), List.of())
                .forEach(entry -> known.add(entry.getUsername()));
        Set<String> used = new TreeSet<>();
        rows.stream().flatMap(Row::jobs).forEach(job -> {
            if (job.workload() instanceof Timed timed) {
                used.add(timed.benchmark(job.implementation()));
            }
        });
        assertEquals(known, used);
    }

    @Test
    void everyRowHasItsOwnIdAndAPeerInEachDivision() {
        assertEquals(rows.size(), rows.stream().map(Row::id).distinct().count());
        for (Row row : rows) {
            for (Division division : Division.values()) {
                assertTrue(
                        row.jobs().map(Job::implementation).anyMatch(each -> each.isPeer() && each.isIn(division)),
                        row.id());
            }
        }
    }

    private static List<Workload> workloads(Row row) {
        return row.jobs().map(Job::workload).distinct().toList();
    }

    /** Does what JMH would, less the JVM's preparation, and returns the results of two invocations. */
    private static List<Long> digests(Timed timed, Implementation implementation) throws Exception {
        Class<?> type = timed.classOf(implementation).orElseThrow();
        Prepared benchmark = (Prepared) type.getConstructor().newInstance();
        for (Field field : type.getFields()) {
            if (field.isAnnotationPresent(Param.class)) {
                String text = timed.params()
                        .getOrDefault(
                                field.getName(),
                                field.getAnnotation(Param.class).value()[0]);
                Class<?> boxed = MethodType.methodType(field.getType()).wrap().returnType();
                field.set(benchmark, boxed.getMethod("valueOf", String.class).invoke(null, text));
            }
        }
        benchmark.impl = implementation;
        Method open = Prepared.class.getDeclaredMethod("open");
        open.setAccessible(true);
        open.invoke(benchmark);
        List<Long> digests = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            invokeAll(benchmark, Setup.class, Setup::value);
            digests.add((Long) type.getMethod(timed.method()).invoke(benchmark));
            invokeAll(benchmark, TearDown.class, TearDown::value);
        }
        benchmark.tearDown();
        return digests;
    }

    private static <A extends Annotation> void invokeAll(Prepared benchmark, Class<A> kind, Function<A, Level> level)
            throws Exception {
        for (Method method : benchmark.getClass().getMethods()) {
            if (method.isAnnotationPresent(kind) && level.apply(method.getAnnotation(kind)) == Level.Invocation) {
                method.invoke(benchmark);
            }
        }
    }
}
