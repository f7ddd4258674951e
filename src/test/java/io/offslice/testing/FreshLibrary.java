package io.offslice.testing;

import io.offslice.SliceArena;
import java.net.URL;
import java.net.URLClassLoader;

/** A second copy of the library in this JVM, in which no class has been initialised yet. */
public class FreshLibrary extends URLClassLoader {
    public FreshLibrary() {
        super(
                new URL[] {
                    SliceArena.class.getProtectionDomain().getCodeSource().getLocation()
                },
                SliceArena.class.getClassLoader());
    }

    /** Calls this copy's version of a public static method that has no parameters. */
    public Object call(Class<?> type, String method) throws ReflectiveOperationException {
        return loadClass(type.getName()).getMethod(method).invoke(null);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("io.offslice.")) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }
}
