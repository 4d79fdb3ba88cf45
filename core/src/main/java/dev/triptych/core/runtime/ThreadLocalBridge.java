package dev.triptych.core.runtime;

import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A thread-local value of another library's, which is copied into {@link Locals} at each capture and back at each use. */
public final class ThreadLocalBridge {
    private static final ThreadLocalBridge[] NONE = {};

    /** Replaced under the class's lock. */
    @SuppressWarnings("VolatileArrayField")
    private static volatile ThreadLocalBridge[] all = NONE;

    /** Plain, since each continuation reads it four times. Whatever hands a thread its work also publishes this. */
    private static boolean anyActive;

    private final Supplier<@Nullable Object> get;
    private final Consumer<@Nullable Object> set;

    /** Neither may throw. */
    public ThreadLocalBridge(Supplier<@Nullable Object> get, Consumer<@Nullable Object> set) {
        this.get = get;
        this.set = set;
    }

    public void setActive(boolean active) {
        synchronized (ThreadLocalBridge.class) {
            Stream<ThreadLocalBridge> others = Stream.of(all).filter(bridge -> bridge != this);
            all = (active ? Stream.concat(others, Stream.of(this)) : others).toArray(ThreadLocalBridge[]::new);
            anyActive = all.length > 0;
        }
    }

    static boolean anyActive() {
        return anyActive;
    }

    /** These locals, with the calling thread's values. */
    static Locals pull(Locals locals) {
        Locals current = locals;
        for (ThreadLocalBridge bridge : all) {
            Object value = bridge.get.get();
            current = value == current.get(bridge) ? current : current.with(bridge, value);
        }
        return current;
    }

    /** Gives the calling thread the values in these locals. */
    static void push(Locals locals) {
        for (ThreadLocalBridge bridge : all) {
            bridge.set.accept(locals.get(bridge));
        }
    }
}
