package dev.triptych.tap;

import dev.triptych.core.AsyncLocal;
import dev.triptych.core.SynchronizationContext;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * {@code await} for plain Java. With {@code triptych-weaver} on the processor path, a method or lambda that calls it is
 * compiled to a state machine. It must return a {@link Task}, a {@link CompletableFuture} or a {@link CompletionStage},
 * or be a {@code void} method marked {@link AsyncVoid}. Its result takes on the outcome of the task that it returns, and
 * whatever it throws lands there too.
 *
 * <p>Each overload gives the value, or throws the original exception, even a checked one. Passing one or two classes
 * declares those types, so that they can be caught.
 *
 * <p><b>Thread:</b> the method runs on its caller until it awaits something unfinished, and then holds no thread. It
 * continues in the {@link SynchronizationContext} or on the scheduler that was current, or else where the awaited work
 * completed. Its {@link AsyncLocal} values go with it, and never leak to its caller.
 *
 * <p><b>Cancellation:</b> a {@link CancellationException} that leaves the method cancels its task.
 */
@SuppressWarnings({"unused", "DoNotCallSuggester"}) // the weaver replaces each call
public final class Async {
    private Async() {}

    public static <T extends @Nullable Object> T await(Task<T> task) {
        throw notWoven();
    }

    public static <T extends @Nullable Object, X extends Throwable> T await(Task<T> task, Class<X> declared) throws X {
        throw notWoven();
    }

    public static <T extends @Nullable Object, X extends Throwable, Y extends Throwable> T await(
            Task<T> task, Class<X> declared, Class<Y> alsoDeclared) throws X, Y {
        throw notWoven();
    }

    public static <T extends @Nullable Object> T await(CompletionStage<T> stage) {
        throw notWoven();
    }

    public static <T extends @Nullable Object, X extends Throwable> T await(CompletionStage<T> stage, Class<X> declared)
            throws X {
        throw notWoven();
    }

    public static <T extends @Nullable Object, X extends Throwable, Y extends Throwable> T await(
            CompletionStage<T> stage, Class<X> declared, Class<Y> alsoDeclared) throws X, Y {
        throw notWoven();
    }

    public static <T extends @Nullable Object> T await(Awaitable<T> awaitable) {
        throw notWoven();
    }

    public static <T extends @Nullable Object, X extends Throwable> T await(Awaitable<T> awaitable, Class<X> declared)
            throws X {
        throw notWoven();
    }

    public static <T extends @Nullable Object, X extends Throwable, Y extends Throwable> T await(
            Awaitable<T> awaitable, Class<X> declared, Class<Y> alsoDeclared) throws X, Y {
        throw notWoven();
    }

    private static IllegalStateException notWoven() {
        return new IllegalStateException(
                "This await was not woven. Put triptych-weaver on the annotation processor path"
                        + " (Maven: annotationProcessorPaths; Gradle: annotationProcessor; javac: -processorpath) and rebuild. With"
                        + " another compiler, run java -jar triptych-weaver.jar on the folder of classes.");
    }
}
