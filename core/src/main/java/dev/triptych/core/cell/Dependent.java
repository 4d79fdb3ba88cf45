package dev.triptych.core.cell;

import org.jspecify.annotations.Nullable;

/** Something other than a cell that can say what it waits for, as {@link Cell#awaited} does. */
public interface Dependent {
    @Nullable
    Object awaited();
}
