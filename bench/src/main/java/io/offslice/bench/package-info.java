/** The command line of the benchmark suite. {@code docs/performance.md} has its method. */
@NullMarked
package io.offslice.bench;

import org.jspecify.annotations.NullMarked;
