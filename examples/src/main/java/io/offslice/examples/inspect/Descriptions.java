package io.offslice.examples.inspect;

import java.lang.foreign.MemoryLayout;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the description in a log's header back into a layout. Alignments are not stored, so all are 1. */
final class Descriptions {
    private static final Pattern ESCAPE = Pattern.compile("\\\\U([0-9a-f]{8})");

    private final String text;
    private int at;

    private Descriptions(String text) {
        this.text = text;
    }

    /** Returns nothing if the text is not the description of any log's elements. */
    static Optional<MemoryLayout> parse(String text) {
        try {
            return Optional.of(new Descriptions(text).layout()).filter(layout -> layout.byteSize() > 0);
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            return Optional.empty();
        }
    }

    private MemoryLayout layout() {
        if (skip("(")) {
            MemoryLayout element = layout();
            return MemoryLayout.sequenceLayout(
                    Long.parseLong(take(",\\((\\d+),\\)\\)").group(1)), element);
        }
        if (skip("{")) {
            return group();
        }
        MatchResult scalar = take("'([<>|])([a-zV])(\\d+)'");
        if (scalar.group(2).equals("V")) {
            return MemoryLayout.paddingLayout(Long.parseLong(scalar.group(3)));
        }
        ByteOrder order = scalar.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        return valueOf(scalar.group(2) + scalar.group(3)).withOrder(order).withByteAlignment(1);
    }

    private static ValueLayout valueOf(String kind) {
        return switch (kind) {
            case "b1" -> ValueLayout.JAVA_BOOLEAN;
            case "i1" -> ValueLayout.JAVA_BYTE;
            case "i2" -> ValueLayout.JAVA_SHORT;
            case "u2" -> ValueLayout.JAVA_CHAR;
            case "i4" -> ValueLayout.JAVA_INT;
            case "i8" -> ValueLayout.JAVA_LONG;
            case "f4" -> ValueLayout.JAVA_FLOAT;
            case "f8" -> ValueLayout.JAVA_DOUBLE;
            default -> throw new IllegalArgumentException(kind);
        };
    }

    private MemoryLayout group() {
        List<String> names = list("'names':", this::name);
        List<MemoryLayout> formats = list(",'formats':", this::layout);
        List<Long> offsets =
                list(",'offsets':", () -> Long.parseLong(take("\\d+").group()));
        long size = Long.parseLong(take(",'itemsize':(\\d+)}").group(1));
        List<MemoryLayout> members = new ArrayList<>();
        boolean overlaps = false;
        long end = 0;
        for (int i = 0; i < names.size(); i++) {
            overlaps |= offsets.get(i) < end;
            pad(members, offsets.get(i) - end);
            members.add(formats.get(i).withName(names.get(i)));
            end = Math.max(end, offsets.get(i) + formats.get(i).byteSize());
        }
        pad(members, overlaps && size > end ? size : size - end);
        MemoryLayout[] all = members.toArray(MemoryLayout[]::new);
        return overlaps ? MemoryLayout.unionLayout(all) : MemoryLayout.structLayout(all);
    }

    private static void pad(List<MemoryLayout> members, long bytes) {
        if (bytes > 0) {
            members.add(MemoryLayout.paddingLayout(bytes));
        }
    }

    private String name() {
        return ESCAPE.matcher(take("'([^']*)'").group(1))
                .replaceAll(escape ->
                        Matcher.quoteReplacement(Character.toString(HexFormat.fromHexDigits(escape.group(1)))));
    }

    private <T> List<T> list(String key, Supplier<T> item) {
        take(key + "\\[");
        List<T> items = new ArrayList<>();
        while (!skip("]")) {
            items.add(item.get());
            skip(",");
        }
        return items;
    }

    private boolean skip(String token) {
        boolean found = text.startsWith(token, at);
        at += found ? token.length() : 0;
        return found;
    }

    private MatchResult take(String pattern) {
        Matcher matcher = Pattern.compile(pattern).matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) {
            throw new IllegalArgumentException("expected " + pattern);
        }
        at = matcher.end();
        return matcher;
    }
}
