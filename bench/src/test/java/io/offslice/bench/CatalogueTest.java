package io.offslice.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.bench.harness.Division;
import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Job;
import io.offslice.bench.harness.Prepared;
import io.offslice.bench.harness.Row;
import io.offslice.bench.harness.Topic;
import io.offslice.bench.harness.Workload;
import io.offslice.bench.harness.Workload.Timed;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;

class CatalogueTest {
    private final List<Row> rows = Catalogue.whole().rows();

    /** A row that borrows its peers is thereby also checked against them. */
    @TestFactory
    Stream<DynamicTest> theLibrariesOfEachTimedRowAgree() {
        Map<String, List<Long>> digests = new HashMap<>();
        return rows.stream()
                .filter(row -> !row.isMean())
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

    /** A class inherits methods in whose rows its library takes no part, so classes and methods are counted apart. */
    @Test
    void everyBenchmarkClassAndMethodIsInARow() {
        Stream<String> known = BenchmarkList.defaultList()
                .getAll(OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT), List.of())
                .stream()
                .map(entry -> entry.getUsername());
        Stream<String> used = rows.stream()
                .flatMap(Row::jobs)
                .flatMap(job -> job.workload() instanceof Timed timed
                        ? Stream.of(timed.benchmark(job.implementation()))
                        : Stream.empty());
        assertEquals(classesAndMethods(known), classesAndMethods(used));
    }

    private static Set<String> classesAndMethods(Stream<String> benchmarks) {
        Set<String> names = new TreeSet<>();
        benchmarks.forEach(name -> {
            names.add(name.replaceFirst("\\.\\w+$", ""));
            names.add(name.replaceFirst("\\.\\w+(\\.\\w+)$", "$1"));
        });
        return names;
    }

    @Test
    void thePagesHaveMarkersForEveryTopic(@TempDir Path copy) throws IOException {
        Files.createDirectory(copy.resolve("docs"));
        for (String page : List.of("README.md", "docs/performance.md")) {
            Files.copy(Path.of("..", page), copy.resolve(page));
        }
        Pages.publish(copy, Catalogue.whole(), new Results("A machine."));
        String page = Files.readString(copy.resolve("docs/performance.md"));
        for (Topic topic : Catalogue.whole().topics()) {
            assertTrue(page.contains(topic.id() + " -->\n" + Tables.NOTHING), topic.id());
        }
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
