/** Go's size classes, as pure arithmetic. */
@NullMarked
package io.offslice.internal.size;

import org.jspecify.annotations.NullMarked;
