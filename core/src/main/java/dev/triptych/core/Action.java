package dev.triptych.core;

/** Code with no argument and no result, which may throw anything. */
@FunctionalInterface
public interface Action {
    void run() throws Exception;
}
