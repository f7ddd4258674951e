/** What a JVM goes through before anything is measured in it. */
@NullMarked
package io.offslice.bench.prepare;

import org.jspecify.annotations.NullMarked;
