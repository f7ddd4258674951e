package io.offslice.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.function.ToIntBiFunction;

/** The exit status of an example, and the lines that it printed. */
public record Output(int status, List<String> out, List<String> err) {
    /** Runs an example that takes its standard output and its standard error. */
    public static Output of(ToIntBiFunction<PrintStream, PrintStream> example) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int status = example.applyAsInt(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8));
        return new Output(
                status,
                out.toString(UTF_8).lines().toList(),
                err.toString(UTF_8).lines().toList());
    }
}
