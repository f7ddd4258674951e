package io.offslice.internal.element;

import io.offslice.internal.element.Field.Kind;
import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.SequenceLayout;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Follows a path such as {@code legs[2].price} through a layout. */
public final class FieldPath {
    /** A name, after a dot unless it comes first, or an index in brackets. */
    private static final Pattern STEP = Pattern.compile("(?:^|(?<=.)\\.)([^.\\[\\]]+)|\\[(\\d{0,18})]");

    /** A named member, and the positions that lead to it: those of any unnamed groups around it, and then its own. */
    private record Member(String name, MemoryLayout layout, long offset, List<Integer> steps) {}

    private final ElementType type;
    private final String path;
    private final List<Integer> steps = new ArrayList<>();
    private MemoryLayout reached;
    private long offset;
    private long stride;
    private long count = Field.NOT_OPEN;

    private FieldPath(MemoryLayout layout, String path) {
        this.type = ElementType.of(layout);
        this.path = path;
        this.reached = layout;
    }

    public static Field resolve(MemoryLayout layout, String path, Kind kind) {
        return new FieldPath(layout, path).follow(kind);
    }

    private Field follow(Kind kind) {
        Matcher step = STEP.matcher(path);
        for (int at = 0; at < path.length(); at = step.end()) {
            if (!step.find() || step.start() != at) {
                throw refusal("a path looks like price, origin.x, legs[2].price or legs[].price");
            }
            if (step.group(1) != null) {
                enterMember(step.group(1));
            } else {
                enterArray(step.group(2));
            }
        }
        if (!holds(reached, kind.carrier)) {
            throw refusal("its type is " + describe(reached) + ", not " + describe(kind.carrier));
        }
        if (kind == Kind.BYTES && count != Field.NOT_OPEN) {
            throw refusal("the path to an array of bytes cannot leave an index open");
        }
        if (reached.byteSize() == 0) {
            throw refusal("the array holds no bytes");
        }
        boolean bigEndian = reached instanceof ValueLayout value && ByteOrder.BIG_ENDIAN.equals(value.order());
        MemberNames names = new MemberNames(type, steps);
        return new Field(
                type, path, kind, bigEndian, type.size, type.shift, offset, reached.byteSize(), stride, count, names);
    }

    private static boolean holds(MemoryLayout layout, Class<?> carrier) {
        return carrier.isArray()
                ? layout instanceof SequenceLayout array && holds(array.elementLayout(), carrier.componentType())
                : layout instanceof ValueLayout value && value.carrier() == carrier;
    }

    private void enterMember(String name) {
        if (!(reached instanceof GroupLayout group)) {
            throw refusal("there is no member " + name + " in " + describe(reached));
        }
        List<Member> members = new ArrayList<>();
        collect(group, 0, List.of(), members);
        List<Member> named =
                members.stream().filter(member -> member.name().equals(name)).toList();
        if (named.size() != 1) {
            throw refusal((named.isEmpty() ? "no member is named " : "several members are named ") + name + " among "
                    + namesOf(members));
        }
        reached = named.getFirst().layout();
        offset += named.getFirst().offset();
        steps.addAll(named.getFirst().steps());
    }

    private static void collect(GroupLayout group, long start, List<Integer> stepsToGroup, List<Member> members) {
        long offset = start;
        for (int position = 0; position < group.memberLayouts().size(); position++) {
            MemoryLayout member = group.memberLayouts().get(position);
            List<Integer> steps = new ArrayList<>(stepsToGroup);
            steps.add(position);
            if (member.name().isPresent()) {
                members.add(new Member(member.name().get(), member, offset, steps));
            } else if (member instanceof GroupLayout anonymous) {
                collect(anonymous, offset, steps, members);
            }
            offset += group instanceof StructLayout ? member.byteSize() : 0;
        }
    }

    private void enterArray(String digits) {
        if (!(reached instanceof SequenceLayout array)) {
            throw refusal("cannot index " + describe(reached));
        }
        reached = array.elementLayout();
        steps.add(MemberNames.ELEMENT);
        if (digits.isEmpty()) {
            if (count != Field.NOT_OPEN) {
                throw refusal("only one index can be left open");
            }
            stride = reached.byteSize();
            count = array.elementCount();
            return;
        }
        long index = Long.parseLong(digits);
        if (index >= array.elementCount()) {
            throw refusal("the index " + index + " is outside an array of " + array.elementCount());
        }
        offset += index * reached.byteSize();
    }

    private static List<String> namesOf(List<Member> members) {
        List<String> names = new ArrayList<>();
        members.forEach(member -> names.add(member.name()));
        return names;
    }

    private static String describe(MemoryLayout layout) {
        if (layout instanceof ValueLayout value) {
            return describe(value.carrier());
        }
        if (layout instanceof SequenceLayout array) {
            return "array of " + describe(array.elementLayout());
        }
        return layout instanceof StructLayout ? "struct" : layout instanceof GroupLayout ? "union" : "padding";
    }

    private static String describe(Class<?> carrier) {
        if (carrier.isArray()) {
            return "array of " + describe(carrier.componentType());
        }
        return carrier.isPrimitive() ? carrier.getName() : "address";
    }

    private IllegalArgumentException refusal(String cause) {
        return new IllegalArgumentException("cannot resolve the field \"" + path + "\": " + cause);
    }
}
