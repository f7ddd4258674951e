/** Starts the measured JVMs, and keeps their samples. */
@NullMarked
package io.offslice.bench.measure;

import org.jspecify.annotations.NullMarked;
