package io.offslice.internal.element;

import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.SequenceLayout;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The members that lead to a field, for comparing their names with those in another layout of the same shape. */
public final class MemberNames {
    /** The step from an array to its element, which is not a member and so has no name to compare. */
    static final int ELEMENT = -1;

    private final ElementType type;

    /** For each step, the member's position in its struct or union, or {@link #ELEMENT}. */
    private final int[] steps;

    /** The last type that was found to agree. Threads may race on it, since every value that it holds is right. */
    private ElementType agreed;

    MemberNames(ElementType type, List<Integer> steps) {
        this.type = type;
        this.steps = new int[steps.size()];
        Arrays.setAll(this.steps, steps::get);
        this.agreed = type;
    }

    /** Whether another type has the same shape, and names no member on the way differently. It makes no garbage. */
    @SuppressWarnings("ReferenceEquality")
    boolean agreeWith(ElementType other) {
        if (other != agreed) {
            if (!type.hasShapeOf(other) || firstRenamed(other) != null) {
                return false;
            }
            agreed = other;
        }
        return true;
    }

    /** The name, in a type of the same shape, of the first member that the two types name differently, or null. */
    public @Nullable String firstRenamed(ElementType other) {
        MemoryLayout ours = type.layout;
        MemoryLayout theirs = other.layout;
        for (int step : steps) {
            ours = enter(ours, step);
            theirs = enter(theirs, step);
            String name = theirs.name().orElse(null);
            if (step != ELEMENT && name != null && !name.equals(ours.name().orElse(name))) {
                return name;
            }
        }
        return null;
    }

    private static MemoryLayout enter(MemoryLayout layout, int step) {
        return step == ELEMENT
                ? ((SequenceLayout) layout).elementLayout()
                : ((GroupLayout) layout).memberLayouts().get(step);
    }
}
