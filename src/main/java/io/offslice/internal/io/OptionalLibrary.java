package io.offslice.internal.io;

/** A library that the application may supply. A bridge checks it before it loads any class that names its types. */
public final class OptionalLibrary {
    private final String advice;
    private final String[] classNames;

    /** Plain: a thread that misses the write only checks again. */
    private boolean found;

    /**
     * @param advice what to tell a user who lacks the library
     * @param classNames one class from each of its modules that the bridge uses
     */
    public OptionalLibrary(String advice, String... classNames) {
        this.advice = advice;
        this.classNames = classNames;
    }

    /** Finds the library and makes it readable, or throws {@link IllegalStateException}. */
    public void check() {
        if (!found) {
            for (String className : classNames) {
                readModuleOf(className);
            }
            found = true;
        }
    }

    /** A named module does not read the class path until it asks to. */
    private void readModuleOf(String className) {
        try {
            Class<?> type = Class.forName(className, false, OptionalLibrary.class.getClassLoader());
            OptionalLibrary.class.getModule().addReads(type.getModule());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(advice, e);
        }
    }
}
