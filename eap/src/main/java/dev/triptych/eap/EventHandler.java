package dev.triptych.eap;

import dev.triptych.core.ErrorHandler;

/** Handles an {@link Event}. What it throws goes to the {@link ErrorHandler}, and the other handlers still run. */
@FunctionalInterface
public interface EventHandler<A> {
    void handle(Object sender, A args) throws Exception;
}
