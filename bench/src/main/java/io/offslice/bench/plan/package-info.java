/** The terms in which an area says what to measure, and the store of what was measured. */
@NullMarked
package io.offslice.bench.plan;

import org.jspecify.annotations.NullMarked;
