package io.offslice.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import io.offslice.harness.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Ties each row of docs/migrating.md to a test that runs both of its sides. */
class MigratingTest {
    /** A line of a table that is neither its heading nor the rule under that. */
    private static final Pattern ROW = Pattern.compile("(?m)^\\| (.+?) \\| (.+?)(\\. .*)? \\|$(?!\\n\\|-)");

    @Test
    void everyRowHasATestAndEveryTestItsRow() throws IOException {
        List<String> written = ROW.matcher(Files.readString(Checkout.ROOT.resolve("docs/migrating.md")))
                .results()
                .map(row -> (row.group(1) + " -> " + row.group(2)).replace("`", ""))
                .toList();
        List<String> tested = Stream.of(
                        FromArrayListTest.class, FromMapsTest.class, FromAgronaTest.class, FromNettyTest.class)
                .flatMap(tests -> Stream.of(tests.getDeclaredMethods()))
                .filter(method -> method.isAnnotationPresent(Row.class))
                .flatMap(method -> Stream.of(method.getAnnotation(Row.class).value()))
                .toList();
        assertFalse(written.isEmpty(), "found no row");
        assertEquals(List.of(), less(written, tested), "rows that no @Row names");
        assertEquals(List.of(), less(tested, written), "@Rows that are not in the page");
    }

    private static List<String> less(List<String> rows, List<String> others) {
        return rows.stream().filter(row -> !others.contains(row)).toList();
    }
}
