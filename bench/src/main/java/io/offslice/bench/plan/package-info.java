/** What is measured, against whom, and with which targets. */
@NullMarked
package io.offslice.bench.plan;

import org.jspecify.annotations.NullMarked;
