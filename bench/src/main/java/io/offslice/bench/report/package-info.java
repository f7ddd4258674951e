/** Turns measurements into ratios, and ratios into tables. */
@NullMarked
package io.offslice.bench.report;

import org.jspecify.annotations.NullMarked;
