package io.offslice.bench;

import io.offslice.bench.columns.ColumnRows;
import io.offslice.bench.everyday.EverydayRows;
import io.offslice.bench.harness.Job;
import io.offslice.bench.harness.Row;
import io.offslice.bench.harness.Topic;
import io.offslice.bench.journal.JournalRows;
import io.offslice.bench.lists.ListRows;
import io.offslice.bench.log.LogRows;
import io.offslice.bench.maps.MapRows;
import io.offslice.bench.rows.TableRows;
import io.offslice.bench.service.ServiceRows;
import io.offslice.bench.structures.StructureRows;
import io.offslice.bench.text.TextRows;
import java.util.List;
import java.util.regex.Pattern;

/** The topics of the suite, in the order in which they are measured. */
record Catalogue(List<Topic> topics) {
    static Catalogue whole() {
        return new Catalogue(List.of(
                ListRows.core(),
                ListRows.access(),
                EverydayRows.everyday(),
                EverydayRows.kin(),
                MapRows.topic(),
                TableRows.topic(),
                TableRows.besideHashMap(),
                ColumnRows.topic(),
                TextRows.topic(),
                StructureRows.topic(),
                LogRows.topic(),
                JournalRows.topic(),
                ServiceRows.memory(),
                ServiceRows.latency()));
    }

    List<Row> rows() {
        return topics.stream().flatMap(topic -> topic.rows().stream()).toList();
    }

    /** Returns the rows in whose id the pattern is found. */
    List<Row> rows(Pattern pattern) {
        return rows().stream().filter(row -> pattern.matcher(row.id()).find()).toList();
    }

    /** Returns the rows that {@code ./run bench} measures when it has no argument. */
    List<Row> overview() {
        return rows(Pattern.compile("^(core/(grow-.*|append)|lists/(scan|fill|read)|memory/held-.*)$"));
    }

    /** Returns the rows of the README's chart. */
    List<Row> growth() {
        return rows(Pattern.compile("^core/grow-"));
    }

    List<Job> jobs() {
        return rows().stream().flatMap(Row::jobs).distinct().toList();
    }
}
