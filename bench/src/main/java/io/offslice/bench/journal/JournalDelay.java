package io.offslice.bench.journal;

import io.offslice.bench.harness.Delays;
import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Lengths;
import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Scratch;
import io.offslice.bench.harness.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ObjDoubleConsumer;

/** Times the delay until a reader in another process has a message of about 100 bytes. */
public final class JournalDelay implements Trial {
    @Override
    public List<Implementation> implementations() {
        return Implementation.of(Library.OFFSLICE, Library.JDK, Library.CHRONICLE);
    }

    @Override
    public int seconds() {
        return 4;
    }

    @Override
    public long run(Implementation implementation, boolean smoke, ObjDoubleConsumer<String> figures) throws Exception {
        implementation.prepareJvm();
        Lengths lengths = new Lengths(100);
        try (Scratch scratch = Scratch.create();
                Messages messages = open(implementation, scratch.path())) {
            Delays.Sender sender = stamp -> messages.append(stamp, lengths.next());
            return Delays.send(JournalDelay.class, implementation, scratch.path(), smoke, sender, figures);
        }
    }

    public static void main(String[] arguments) throws IOException {
        Delays.receive(arguments, JournalDelay::open);
    }

    private static Messages open(Implementation implementation, Path directory) throws IOException {
        return Messages.open(implementation, directory, Messages.LARGE_FILES, null);
    }
}
