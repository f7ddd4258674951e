/** What every benchmark builds on: its base class, the implementations that it compares, varied lengths, and rows. */
@NullMarked
package io.offslice.bench.harness;

import org.jspecify.annotations.NullMarked;
