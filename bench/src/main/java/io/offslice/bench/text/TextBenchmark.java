package io.offslice.bench.text;

import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Prepared;
import io.offslice.bench.prepare.Preparation;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** A benchmark in which an operation handles one of the {@link Records}. */
@OperationsPerInvocation(Records.COUNT)
public abstract class TextBenchmark extends Prepared {
    final Records records;

    TextBenchmark(Function<SplittableRandom, String> field) {
        records = new Records(field);
    }

    @Override
    protected void prepareJvm() {
        super.prepareJvm();
        if (impl.library() == Library.OFFSLICE) {
            Preparation.offsliceText();
        }
    }
}
