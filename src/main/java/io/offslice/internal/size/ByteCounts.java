package io.offslice.internal.size;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a size as the JVM's own flags write it. */
public final class ByteCounts {
    private static final Pattern SIZE = Pattern.compile("([0-9]{1,18})([kmgt]?)");

    private ByteCounts() {}

    public static long parse(String setting, String text) {
        Matcher size = SIZE.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (size.matches()) {
            long count = Long.parseLong(size.group(1));
            int shift = size.group(2).isEmpty() ? 0 : 10 * (1 + "kmgt".indexOf(size.group(2)));
            if (count <= Long.MAX_VALUE >> shift) {
                return count << shift;
            }
        }
        throw new IllegalArgumentException(
                setting + " must be a number of bytes, such as 1073741824, 512m or 4g, but is \"" + text + "\"");
    }
}
