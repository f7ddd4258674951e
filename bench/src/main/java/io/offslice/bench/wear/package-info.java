/** What a JVM goes through before anything is measured in it. */
@NullMarked
package io.offslice.bench.wear;

import org.jspecify.annotations.NullMarked;
