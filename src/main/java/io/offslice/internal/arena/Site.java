package io.offslice.internal.arena;

import java.lang.StackWalker.StackFrame;
import java.security.CodeSource;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Where checked mode saw something happen: a stack trace, and the first frame of it that is the user's. */
public final class Site extends Exception {
    private static final long serialVersionUID = 1;
    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static final Optional<CodeSource> LIBRARY = origin(Site.class);

    @SuppressWarnings("UnnecessaryLambda") // A constant is linked with the class, and not on a first use that may fail.
    private static final Function<Stream<StackFrame>, String> FIRST_OF_THE_USERS = frames -> {
        for (Iterator<StackFrame> each = frames.iterator(); each.hasNext(); ) {
            StackFrame frame = each.next();
            if (isUsers(frame.getDeclaringClass())) {
                return frame.toString();
            }
        }
        return "an unknown place";
    };

    /** Takes a verb, such as "made". */
    public Site(String what) {
        super(what + " at " + caller());
    }

    private static String caller() {
        return WALKER.walk(FIRST_OF_THE_USERS);
    }

    /** To tell the library's, the package is not enough (tests share it), nor is the jar (users may shade it). */
    private static boolean isUsers(Class<?> type) {
        boolean library =
                type.getName().startsWith("io.offslice.") && origin(type).equals(LIBRARY);
        return !library && !type.getModule().equals(Object.class.getModule());
    }

    private static Optional<CodeSource> origin(Class<?> type) {
        return Optional.ofNullable(type.getProtectionDomain().getCodeSource());
    }
}
