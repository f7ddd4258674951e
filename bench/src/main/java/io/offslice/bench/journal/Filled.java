package io.offslice.bench.journal;

import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Lengths;
import io.offslice.bench.harness.Scratch;
import java.io.Closeable;
import java.io.IOException;

/** A new directory, and the messages of varied lengths that fill 32 MiB of it. */
final class Filled implements Closeable {
    /** Bytes of messages. With their frames they fit in one file. */
    private static final int BYTES = 32 << 20;

    final Messages messages;

    private final Scratch scratch = Scratch.create();
    private final Lengths lengths;
    private final int count;

    /** It has only a first message, written and read, which makes each library open its writer and its reader. */
    Filled(Implementation implementation, int meanLength) throws IOException {
        lengths = new Lengths(meanLength);
        count = count(meanLength);
        messages = Messages.open(implementation, scratch.path(), Messages.LARGE_FILES, null);
        messages.append(0, meanLength);
        messages.poll();
    }

    static int count(int meanLength) {
        return BYTES / meanLength;
    }

    void fill() throws IOException {
        for (int i = 1; i <= count; i++) {
            messages.append(i, lengths.next());
        }
    }

    @Override
    public void close() throws IOException {
        try (scratch) {
            messages.close();
        }
    }
}
