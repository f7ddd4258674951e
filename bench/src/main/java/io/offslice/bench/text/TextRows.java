package io.offslice.bench.text;

import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Topic;

/** The rows on numbers as text, on searching bytes and on framing messages. */
public final class TextRows {
    private TextRows() {}

    public static Topic topic() {
        Topic topic = new Topic("text");
        topic.row("parse-long", "`parseLong`").timed(Integers.class, "readAll").naming(Library.JDK, "`Long.parseLong`");
        topic.row("append-long", "`appendLong`")
                .timed(Integers.class, "appendAll")
                .naming(Library.JDK, "`StringBuilder`");
        topic.row("parse-double", "`parseDouble` of up to 17 digits")
                .timed(Doubles.class, "run")
                .naming(Library.JDK, "`Double`");
        for (int n : new int[] {32, 256}) {
            topic.row("search-" + n, "Find the end of a line of about " + n + " bytes")
                    .timed(Search.class, "run", "n=" + n)
                    .naming(Library.JDK, "`String.indexOf`");
        }
        topic.row("echo", "Frame and echo a message of about 64 bytes").timed(Echo.class, "run");
        return topic;
    }
}
