import org.jspecify.annotations.NullMarked;

/** Small programs that use offslice. Each has a command in {@code build/examples.sh}. */
@NullMarked
module io.offslice.examples {
    requires io.offslice;
    requires jdk.management;
    requires org.agrona;
    requires static com.google.errorprone.annotations;
    requires static org.jspecify;
}
