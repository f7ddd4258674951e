package io.offslice.examples.fix;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.SliceArena;
import io.offslice.examples.NeverCollected;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A bar stands for SOH throughout. */
class FixExampleTest {
    private static final String ORDER = message("35=D|34=1|11=é=1|55=ACME|54=2|38=700|44=12.5|");
    private static final String REPORT = report(1, 1);

    @AutoClose
    private final SliceArena arena = SliceArena.builder().checked().build();

    private final ByteArrayOutputStream replies = new ByteArrayOutputStream();

    private static String report(int sequence, int order) {
        return message("35=8|34=%d|37=%d|17=%d|11=é=1|55=ACME|54=2|150=F|39=2|151=0|14=700|6=12.5000|"
                .formatted(sequence, order, order));
    }

    private static String message(String body) {
        String start = "8=FIX.4.4|9=" + body.length() + "|" + body;
        return start + "10=%03d|".formatted(start.replace('|', '\1').chars().sum() % 256);
    }

    private long serve(String requests, int piece) throws IOException {
        var in = new ByteArrayInputStream(requests.replace('|', '\1').getBytes(ISO_8859_1)) {
            @Override
            public synchronized int read(byte[] target, int index, int most) {
                return super.read(target, index, Math.min(most, piece));
            }

            @Override
            public synchronized int available() {
                return 0;
            }
        };
        return Gateway.serve(arena, Channels.newChannel(in), Channels.newChannel(replies));
    }

    private String replies() {
        return replies.toString(ISO_8859_1).replace('\1', '|');
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 8192})
    void fillsOrdersHoweverTheStreamIsCut(int piece) throws IOException {
        StringBuilder expected = new StringBuilder();
        for (int i = 1; i <= 1200; i++) {
            expected.append(report(i, i));
        }
        assertEquals(1200, serve(ORDER.repeat(1200), piece));
        assertEquals(expected.toString(), replies());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            35=0|34=1|                               ; only new orders are served
            35=DD|34=1|                              ; tag 35 is not one character
            35=D|11=1|54=1|38=5|44=1|                ; tag 55 has no value
            35=D|11=1|55=A|54=1|38=5|44=|            ; tag 44 has no value
            35=D|11=1|55=A|54=1|38=5|44=1.00001|     ; 1.00001
            35=D|11=1|55=A|54=1|38=five|44=1|        ; five
            35=D|11=1|55=A|54=1|38=0|44=1|           ; a quantity above 0
            35=D|11=1|55=A|54=9|38=5|44=1|           ; buys or sells
            """)
    void rejectsABadMessageAndGoesOn(String body, String reason) throws IOException {
        assertEquals(1, serve(message(body) + ORDER, 8192));
        String reject = replies().substring(0, replies().indexOf("8=FIX", 1));
        assertTrue(reject.contains("|35=3|34=1|45=1|58=") && reject.contains(reason), reject);
        assertEquals(reject + report(2, 1), replies());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            8=FIX.4.4|9=10|35=0|34=1|10=164|    ; its checksum is wrong
            8=FIX.4.4|9=9|35=0|34=1|10=165|     ; tag 10 is not where its length says
            8=FIX.4.4|9=999999999|              ; its length is not from 1 to 1048576
            8=FIX.4.4|9=-5|                     ; its length is not from 1 to 1048576
            8=FIX.4.4|9=ten|                    ; ten
            8=FIX.4.4|9=00000000000000000000000 ; its length has no end
            GET / HTTP/1.1                      ; does not start with 8=FIX.4.4
            8=FIX.4.4|9=10|35=0                 ; cut short after 19 bytes
            """)
    void aGarbledStreamEndsOnceAllBeforeItIsAnswered(String garbled, String cause) {
        assertEndsWith(garbled, cause);
    }

    @Test
    void aFieldNeedsATag() {
        for (List<String> fault : List.of(List.of("35=D|oops|", "no '='"), List.of("35=D|x=1|", "x"))) {
            replies.reset();
            assertEndsWith(message(fault.getFirst()), fault.getLast());
        }
    }

    private void assertEndsWith(String garbled, String cause) {
        String message = assertThrows(IOException.class, () -> serve(ORDER + garbled, 8192))
                .getMessage();
        assertTrue(message.startsWith("message 2 ") && message.contains(cause), message);
        assertEquals(REPORT, replies());
    }

    @Test
    @Tag("long")
    void servesAMillionOrdersInAHeapThatIsNeverCollected(@TempDir Path directory) throws Exception {
        String output = NeverCollected.run(FixExample.class, "1000000", directory);
        assertTrue(output.contains("orders: 1000000 filled"), output);
        assertTrue(
                Pattern.compile("value: ([1-9][0-9.]+) ordered, \\1 filled")
                        .matcher(output)
                        .find(),
                output);
    }
}
