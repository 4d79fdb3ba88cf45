package dev.triptych.tap;

import dev.triptych.core.Action;
import org.jspecify.annotations.Nullable;

/** {@link Task#yield}: a wait that is never over at first, and whose continuation is always queued. */
enum YieldAwaiter implements Awaitable<@Nullable Void>, Awaiter<@Nullable Void> {
    INSTANCE;

    @Override
    public Awaiter<@Nullable Void> getAwaiter() {
        return this;
    }

    @Override
    public boolean isCompleted() {
        return false;
    }

    @Override
    public void unsafeOnCompleted(Action continuation) {
        new Resumption(continuation, true).queue();
    }

    @Override
    @SuppressWarnings("NullAway") // a Void result is null
    public @Nullable Void getResult() {
        return null;
    }
}
