/** Targets for the fuzzer Jazzer. */
@NullMarked
package io.offslice.stress.fuzz;

import org.jspecify.annotations.NullMarked;
