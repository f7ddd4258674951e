package io.offslice.bench.report;

import io.offslice.bench.plan.Plan;
import io.offslice.bench.plan.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes results into a directory of docs. */
public final class Report {
    public static final String PAGE = "performance.md";

    private Report() {}

    /** Replaces the section of the results' JDK. The charts show the page's newest JDK, so an older one leaves them. */
    public static void write(Plan plan, Results results, Path docs) throws IOException {
        int jdk = Integer.parseInt(results.fact("jdk"));
        Page page = new Page(Files.readString(docs.resolve(PAGE)));
        page.put(jdk, new Tables(plan, results).section());
        Files.writeString(docs.resolve(PAGE), page.text());
        if (jdk == page.newestJdk()) {
            Path images = Files.createDirectories(docs.resolve("img"));
            Files.writeString(images.resolve("ratios.svg"), RatioChart.draw(plan, results));
            Files.writeString(images.resolve("latency.svg"), LatencyChart.draw(plan, results));
        }
    }
}
