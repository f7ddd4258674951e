package io.offslice.internal.memory;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What Linux says of a process's memory. */
final class Proc {
    /** The flags are those of {@code smaps}: {@code lo} locked, {@code dd} not dumped, {@code hg} and {@code nh} huge pages or none. */
    record Mapping(long start, long end, long resident, List<String> flags) {}

    private Proc() {}

    static long resident() {
        return bytes("self", "VmRSS");
    }

    static long virtual() {
        return bytes("self", "VmSize");
    }

    /** A figure of a process's status, or 0 once it has ended. */
    static long bytes(String process, String name) {
        try {
            return Files.readAllLines(Path.of("/proc", process, "status")).stream()
                    .filter(line -> line.startsWith(name + ":"))
                    .mapToLong(Proc::bytesOn)
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }

    /** The kernel gives its figures in kibibytes. */
    private static long bytesOn(String line) {
        return Long.parseLong(line.replaceAll("\\D", "")) << 10;
    }

    static List<Mapping> mappings() {
        List<Mapping> mappings = new ArrayList<>();
        String[] bounds = {};
        long resident = 0;
        try {
            for (String line : Files.readAllLines(Path.of("/proc/self/smaps"))) {
                if (line.startsWith("VmFlags:")) {
                    mappings.add(new Mapping(
                            Long.parseUnsignedLong(bounds[0], 16),
                            Long.parseUnsignedLong(bounds[1], 16),
                            resident,
                            List.of(line.split(" "))));
                } else if (line.startsWith("Rss:")) {
                    resident = bytesOn(line);
                } else if (!Character.isUpperCase(line.charAt(0))) {
                    bounds = line.split("[- ]", 3);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return mappings;
    }

    static List<String> flagsAt(long address) {
        return mappings().stream()
                .filter(mapping -> mapping.start() <= address && address < mapping.end())
                .findAny()
                .orElseThrow()
                .flags();
    }
}
