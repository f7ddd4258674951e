package io.offslice.bench.harness;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks a method that sets fields before they are read, such as an override of {@link Prepared#open}. NullAway knows the annotation by its simple name. */
@Target(ElementType.METHOD)
public @interface Initializer {}
