package io.offslice.journal;

import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Runs a journal's slow work on the user's executor, and keeps a failure for the writer to throw.
 *
 * <p>Nothing depends on a task's ever running: a roll, a force and a close each do whatever they find undone.
 */
final class Background {
    @FunctionalInterface
    interface Work {
        void run() throws IOException;
    }

    /** Work that is in the executor's queue at most once. */
    final class Task implements Runnable {
        private final Work work;
        private final AtomicBoolean queued = new AtomicBoolean();

        Task(Work work) {
            this.work = work;
        }

        /** Returns false if there is no executor, or it has refused the task. */
        boolean submit() {
            if (executor == null) {
                return false;
            }
            try {
                if (queued.compareAndSet(false, true)) {
                    executor.execute(this);
                }
                return true;
            } catch (RejectedExecutionException shutDownOrFull) {
                queued.set(false);
            } catch (RuntimeException | Error e) {
                queued.set(false);
                failure.compareAndSet(null, e);
            }
            return false;
        }

        @Override
        public void run() {
            queued.set(false);
            try {
                work.run();
            } catch (IOException | RuntimeException | Error e) {
                failure.compareAndSet(null, e);
            }
        }
    }

    private final @Nullable Executor executor;
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    Background(@Nullable Executor executor) {
        this.executor = executor;
    }

    boolean hasFailed() {
        return failure.get() != null;
    }

    /** Throws the first failure since the last call, if there was one. */
    void throwAnyFailure() throws IOException {
        Throwable cause = failure.getAndSet(null);
        if (cause != null) {
            throw new IOException("the journal's work in the background has failed: " + cause, cause);
        }
    }
}
