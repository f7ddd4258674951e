/** What the tests of this module use to reach the checkout and other programs. */
@NullMarked
package io.offslice.harness;

import org.jspecify.annotations.NullMarked;
