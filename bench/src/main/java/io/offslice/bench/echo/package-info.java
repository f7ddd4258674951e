/** Framing messages and echoing them. */
@NullMarked
package io.offslice.bench.echo;

import org.jspecify.annotations.NullMarked;
