package dev.triptych.adapters;

import dev.triptych.core.Scope;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Ends a subscription once, even if it is told to before the subscription has been made. */
final class Subscription implements Scope {
    private static final Scope ENDED = () -> {};

    private final AtomicReference<@Nullable Scope> held = new AtomicReference<>();

    void hold(Scope subscription) {
        if (!held.compareAndSet(null, subscription)) {
            subscription.close();
        }
    }

    boolean isEnded() {
        return held.get() == ENDED;
    }

    @Override
    public void close() {
        Scope subscription = held.getAndSet(ENDED);
        if (subscription != null) {
            subscription.close();
        }
    }
}
