import org.jspecify.annotations.NullMarked;

/**
 * Go's slices for Java, in native memory. Start at {@link io.offslice.SliceArena} and {@link io.offslice.Slice}.
 *
 * <p>At run time the module needs {@code java.base} alone, and uses {@code jdk.jfr}, {@code java.management} and
 * {@code jdk.management} where the JVM has them. Only {@link io.offslice.agrona} needs Agrona, only
 * {@link io.offslice.arrow} needs Arrow, and only {@link io.offslice.netty} needs Netty.
 */
@NullMarked
module io.offslice {
    requires static com.google.errorprone.annotations;
    requires static io.netty.buffer;
    requires static io.netty.common;
    requires static java.management;
    requires static jdk.jfr;
    requires static org.agrona;
    requires static org.apache.arrow.memory.core;
    requires static org.apache.arrow.vector;
    requires static org.jspecify;

    exports io.offslice;
    exports io.offslice.agrona;
    exports io.offslice.arrow;
    exports io.offslice.journal;
    exports io.offslice.netty;
}
