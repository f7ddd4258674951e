package io.offslice.internal.arena;

import java.security.CodeSource;
import java.util.Objects;
import java.util.Optional;

/** Where checked mode saw something happen: a stack trace, and the first frame of it that is the user's. */
public final class Site extends Exception {
    private static final long serialVersionUID = 1;
    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static final Optional<CodeSource> LIBRARY = origin(Site.class);

    /** Takes a verb, such as "made". */
    public Site(String what) {
        super(what + " at " + caller());
    }

    private static String caller() {
        return WALKER.walk(frames -> frames.filter(frame -> isUsers(frame.getDeclaringClass()))
                .findFirst()
                .map(Objects::toString)
                .orElse("an unknown place"));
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
