/** Turns results into the tables of the performance page and the charts of the README. */
@NullMarked
package io.offslice.bench.report;

import org.jspecify.annotations.NullMarked;
