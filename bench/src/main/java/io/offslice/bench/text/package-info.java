/** Benchmarks of parsing, formatting, comparing, searching and framing bytes. */
@NullMarked
package io.offslice.bench.text;

import org.jspecify.annotations.NullMarked;
