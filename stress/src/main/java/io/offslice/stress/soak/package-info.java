/** A seeded workload that looks for wrong bytes, lost blocks and growing memory in a shared arena. */
@NullMarked
package io.offslice.stress.soak;

import org.jspecify.annotations.NullMarked;
