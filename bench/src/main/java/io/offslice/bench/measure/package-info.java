/** Runs the plan: one child process for each entrant of each workload. */
@NullMarked
package io.offslice.bench.measure;

import org.jspecify.annotations.NullMarked;
