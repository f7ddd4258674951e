package io.offslice.internal.memory;

import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * The C library's heap. Once glibc has freed a mapped block of up to 32 MiB, it serves that size from heaps of its own,
 * and keeps what is freed there. Load this class only if the JVM has the module {@code jdk.management}.
 */
final class NativeHeap {
    private NativeHeap() {}

    /** Runs the JVM's diagnostic command {@code System.trim_native_heap}, which needs neither a flag nor native access. */
    static void trim() {
        try {
            ObjectName commands = new ObjectName("com.sun.management:type=DiagnosticCommand");
            ManagementFactory.getPlatformMBeanServer().invoke(commands, "systemTrimNativeHeap", null, null);
        } catch (JMException noSuchCommand) {
            // This JVM has no way to trim, and the C library's own policy applies.
        }
    }
}
