/** What the library knows of an element: its layout, its order and its literals. */
@NullMarked
package io.offslice.internal.element;

import org.jspecify.annotations.NullMarked;
