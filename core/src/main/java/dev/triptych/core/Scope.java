package dev.triptych.core;

/** Something in force until it is closed, for use in try-with-resources. Closing throws nothing checked. */
@FunctionalInterface
public interface Scope extends AutoCloseable {
    @Override
    void close();
}
