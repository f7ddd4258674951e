/** Go's messages and formats. */
@NullMarked
package io.offslice.internal.go;

import org.jspecify.annotations.NullMarked;
