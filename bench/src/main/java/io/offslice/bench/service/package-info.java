/** Trials that behave like a service, and measure its latency and its memory. */
@NullMarked
package io.offslice.bench.service;

import org.jspecify.annotations.NullMarked;
