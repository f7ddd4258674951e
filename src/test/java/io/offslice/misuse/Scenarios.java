package io.offslice.misuse;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.ChildJvm;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/** Runs all the scenarios of a class in one child JVM, where a crash or a hang fails the test and harms no other. */
final class Scenarios {
    /** Far beyond any scenario's needs: reaching it means a hang. */
    private static final long TIMEOUT_SECONDS = 120;

    /** Marks a static method that takes nothing. */
    @Retention(RetentionPolicy.RUNTIME)
    @interface Scenario {}

    private Scenarios() {}

    static void assertPass(Class<?> scenarios, String... flags) {
        assertPass(scenarios, command(scenarios, flags));
    }

    static List<String> command(Class<?> scenarios, String... flags) {
        return ChildJvm.command(List.of(flags), Scenarios.class, scenarios.getName());
    }

    static void assertPass(Class<?> scenarios, List<String> command) {
        String output = ChildJvm.run(command).success();
        assertFalse(of(scenarios).isEmpty(), "no scenario");
        of(scenarios).forEach(scenario -> assertTrue(output.contains("passed " + scenario.getName()), output));
    }

    /** Starts a thread that cannot keep the JVM alive. */
    static <T> Future<T> start(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        Thread.ofPlatform().daemon().start(task);
        return task;
    }

    public static void main(String[] args) throws Exception {
        for (Method scenario : of(Class.forName(args[0]))) {
            System.out.println("running " + scenario.getName());
            start(() -> scenario.invoke(null)).get(TIMEOUT_SECONDS, TimeUnit.SECONDS);
            System.out.println("passed " + scenario.getName());
        }
    }

    private static List<Method> of(Class<?> scenarios) {
        return Arrays.stream(scenarios.getDeclaredMethods())
                .filter(method -> method.isAnnotationPresent(Scenario.class))
                .sorted(Comparator.comparing(Method::getName))
                .toList();
    }
}
