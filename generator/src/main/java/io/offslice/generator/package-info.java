/** The build tool that derives every other primitive slice from the one for {@code double}. */
@NullMarked
package io.offslice.generator;

import org.jspecify.annotations.NullMarked;
