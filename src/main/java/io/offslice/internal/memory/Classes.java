package io.offslice.internal.memory;

/** Runs static initialisers early, while a failure would still be the caller's only problem. */
public final class Classes {
    private Classes() {}

    public static void initialise(Class<?>... classes) {
        for (Class<?> type : classes) {
            try {
                Class.forName(type.getName(), true, type.getClassLoader());
            } catch (ClassNotFoundException e) {
                throw new LinkageError("a loaded class is missing", e);
            }
        }
    }
}
