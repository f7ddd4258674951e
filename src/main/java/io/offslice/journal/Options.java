package io.offslice.journal;

import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** What a {@link Journal.Builder} has been told. */
record Options(
        Directory directory,
        long segmentBytes,
        long retainBytes,
        @Nullable Executor executor) {}
