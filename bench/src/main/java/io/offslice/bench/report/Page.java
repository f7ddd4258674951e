package io.offslice.bench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A page of prose, with figures between two markers. */
record Page(Path file, String before, String after) {
    private static final String BEGIN = "<!-- results:begin -->\n";
    private static final String END = "<!-- results:end -->";

    static Page read(Path file) throws IOException {
        String text = Files.readString(file).replace("\r\n", "\n");
        int begin = text.indexOf(BEGIN);
        int end = text.indexOf(END, begin);
        if (begin < 0 || end < 0) {
            throw new IllegalArgumentException(file + " needs a line " + BEGIN.strip() + " and a later line " + END);
        }
        return new Page(file, text.substring(0, begin + BEGIN.length()), text.substring(end));
    }

    void write(String figures) throws IOException {
        Files.writeString(file, before + figures + after);
    }
}
