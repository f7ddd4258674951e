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
        return topic;
    }
}
