package dev.triptych.tap;

/** An async method as an object. The weaver writes these, and one can be written by hand to see what it does. */
@FunctionalInterface
public interface IAsyncStateMachine {
    /**
     * Runs from where the method last stopped. It ends by calling {@code setResult} or {@code awaitOnCompleted} on its
     * {@link AsyncTaskMethodBuilder}, or by throwing.
     */
    void moveNext() throws Exception;
}
