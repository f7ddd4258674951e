package io.offslice.bench.harness;

import java.lang.annotation.*;

/** Marks an override of {@link Prepared#open} that sets fields. NullAway knows the annotation by its simple name. */
@Target(ElementType.METHOD)
public @interface Initializer {}
