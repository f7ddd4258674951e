package io.offslice.toolbox;

/** Stands for any callback in {@link Primitive#call}. One that takes a single argument gets it twice. */
interface Callback {
    Object call(Object a, Object b);
}
