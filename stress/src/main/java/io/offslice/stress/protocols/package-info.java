/** jcstress tests of a shared arena's atomic protocols. An outcome that a test does not list is forbidden. */
@NullMarked
package io.offslice.stress.protocols;

import org.jspecify.annotations.NullMarked;
