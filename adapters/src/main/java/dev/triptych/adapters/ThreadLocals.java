package dev.triptych.adapters;

import dev.triptych.core.Action;
import dev.triptych.core.AsyncLocal;
import dev.triptych.core.ErrorHandler;
import dev.triptych.core.Scope;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.core.runtime.ThreadLocalBridge;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * Makes another library's thread-local context flow as an {@link AsyncLocal} does, through all three patterns: a
 * callback sees the value of the code that registered it, and its thread gets its own back. Register each once, at
 * start-up. Closing the scope stops it.
 */
public final class ThreadLocals {
    private ThreadLocals() {}

    /** The value is shared, not copied, so it should be immutable. */
    public static <T> Scope flow(ThreadLocal<T> local) {
        return flow(local::get, local::set, local::remove);
    }

    /**
     * For a context behind methods, such as SLF4J's: {@code flow(MDC::getCopyOfContextMap, MDC::setContextMap,
     * MDC::clear)}. These run around every callback, so they must be quick. What they throw goes to the error handler.
     *
     * @param get gives the thread's value, which must not change afterwards, or null if it has none
     */
    @SuppressWarnings("unchecked")
    public static <T> Scope flow(Callable<? extends @Nullable T> get, ThrowingConsumer<? super T> set, Action clear) {
        Objects.requireNonNull(get, "get");
        Objects.requireNonNull(set, "set");
        Objects.requireNonNull(clear, "clear");
        ThreadLocalBridge bridge = new ThreadLocalBridge(
                () -> guarded(get),
                value -> guarded(() -> {
                    if (value == null) {
                        clear.run();
                    } else {
                        set.accept((T) value);
                    }
                    return true;
                }));
        bridge.setActive(true);
        return () -> bridge.setActive(false);
    }

    private static @Nullable Object guarded(Callable<?> call) {
        try {
            return call.call();
        } catch (Throwable error) {
            ErrorHandler.report(error);
            return null;
        }
    }
}
