package io.offslice.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.SliceArena;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.function.Executable;

/** One recorded program: operations, each with the outcome that Go had. */
record Program(String name, ElementType type, List<Step> steps) {
    record Step(int line, String text) {}

    static List<Program> parse(List<String> lines) {
        List<Program> programs = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.startsWith("program ")) {
                List<String> words = words(line);
                programs.add(new Program(words.get(1), ElementType.named(words.get(2)), new ArrayList<>()));
            } else if (!line.isBlank()) {
                assertTrue(!programs.isEmpty(), "line " + (i + 1) + " comes before any program");
                programs.getLast().steps().add(new Step(i + 1, line));
            }
        }
        assertTrue(!programs.isEmpty(), "the recording has no program");
        return programs;
    }

    /** Fails at the first step whose outcome differs from Go's, or if the program leaves a block behind. */
    void replay(SliceArena arena) {
        long blocksBefore = arena.stats().liveBlocks();
        try (var machine = new Machine(arena, type)) {
            for (Step step : steps) {
                try {
                    check(arena, machine, words(step.text()));
                } catch (AssertionError | RuntimeException e) {
                    throw new AssertionError("%s, line %s, `%s`: %s".formatted(name, step.line(), step.text(), e), e);
                }
            }
        }
        assertEquals(blocksBefore, arena.stats().liveBlocks(), "live blocks after " + name);
    }

    private static void check(SliceArena arena, Machine machine, List<String> words) {
        String operation = words.get(0);
        String target = words.get(1);
        int arrow = words.indexOf("->");
        List<String> arguments = words.subList(2, arrow);
        List<String> outcome = words.subList(arrow + 1, words.size());

        if (outcome.getFirst().equals("panic")) {
            String state = machine.state(target);
            long liveBytes = arena.stats().liveBytes();
            String message = String.join(" ", outcome.subList(2, outcome.size()));
            checkPanic(outcome.get(1), message, () -> machine.run(operation, target, arguments));
            assertEquals(state, machine.state(target), "state after the exception");
            assertEquals(liveBytes, arena.stats().liveBytes(), "live bytes after the exception");
        } else {
            Object result = machine.run(operation, target, arguments);
            assertEquals(String.join(" ", outcome.subList(0, 4)), machine.state(target), "len, cap, nil and hash");
            if (outcome.size() > 4) {
                assertEquals(machine.result(operation, outcome.subList(4, outcome.size())), result, "result");
            }
        }
    }

    private static void checkPanic(String kind, String goMessage, Executable operation) {
        switch (kind) {
            case "bounds" ->
                assertEquals(
                        goMessage,
                        assertThrows(IndexOutOfBoundsException.class, operation).getMessage());
            case "size" -> {
                String message =
                        assertThrows(IllegalArgumentException.class, operation).getMessage();
                assertTrue(message.startsWith(goMessage), message);
            }
            case "negative" -> assertThrows(IllegalArgumentException.class, operation);
            case "empty" -> assertThrows(NoSuchElementException.class, operation);
            default -> throw new AssertionError("unknown kind of panic " + kind);
        }
    }

    private static List<String> words(String line) {
        return List.of(line.strip().split(" +"));
    }
}
