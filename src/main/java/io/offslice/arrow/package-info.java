/**
 * Slices as Apache Arrow's vectors, and its vectors as slices. Start at {@link io.offslice.arrow.ArrowBridge}.
 *
 * <p>Only this package needs Arrow, which the application supplies.
 *
 * @since 0.3.0
 */
@NullMarked
package io.offslice.arrow;

import org.jspecify.annotations.NullMarked;
