package io.offslice.internal.arena;

import java.util.List;
import java.util.function.Function;

/**
 * What an {@link Allocator} is built from. Sizes are in bytes.
 *
 * @param exception makes what a refused request throws
 */
public record Settings(
        String name,
        boolean shared,
        boolean checked,
        long limit,
        long reserve,
        List<Budget> budgets,
        Function<Refusal, RuntimeException> exception) {}
