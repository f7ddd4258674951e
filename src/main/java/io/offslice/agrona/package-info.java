/**
 * Slices as Agrona's buffers, and arena statistics as its counters. Start at {@link io.offslice.agrona.AgronaBridge}.
 *
 * <p>Only this package needs Agrona, which the application supplies.
 */
@NullMarked
package io.offslice.agrona;

import org.jspecify.annotations.NullMarked;
