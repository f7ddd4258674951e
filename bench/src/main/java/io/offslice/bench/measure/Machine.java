package io.offslice.bench.measure;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Describes the hardware and the JDK of a run. */
public final class Machine {
    private Machine() {}

    private static boolean isLinux() {
        return System.getProperty("os.name").equals("Linux");
    }

    private static long memory() {
        return ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getTotalMemorySize();
    }

    public static String describe() throws IOException {
        return String.format(
                Locale.ROOT,
                "%s, %d cores, %d GiB, %s %s. %s %s.",
                processor(),
                Runtime.getRuntime().availableProcessors(),
                memory() >> 30,
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                System.getProperty("java.vm.vendor"),
                Runtime.version());
    }

    private static String processor() throws IOException {
        List<String> lines = isLinux() ? Files.readAllLines(Path.of("/proc/cpuinfo")) : List.of();
        return lines.stream()
                .filter(line -> line.startsWith("model name"))
                .map(line -> line.substring(line.indexOf(':') + 1).strip())
                .findFirst()
                .orElse("Unnamed processor");
    }
}
