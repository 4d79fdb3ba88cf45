package dev.triptych.adapters;

import dev.triptych.core.Scope;
import dev.triptych.tap.sync.Channel;
import dev.triptych.tap.sync.ChannelReader;
import dev.triptych.tap.sync.ChannelWriter;
import org.jspecify.annotations.Nullable;

/**
 * A bounded channel that events or a publisher fill.
 *
 * <p><b>Thread:</b> callable from any thread.
 */
public final class Feed<T> implements Scope {
    private final Channel<T> channel;
    private final Subscription subscription = new Subscription();

    Feed(int capacity) {
        if (capacity < 1) {
            throw new IllegalArgumentException("A feed cannot hold " + capacity + " items. Pass 1 or more.");
        }
        channel = Channel.createBounded(capacity);
    }

    public ChannelReader<T> reader() {
        return channel.reader();
    }

    /** Unsubscribes and completes the channel. Items that it holds can still be read. */
    @Override
    public void close() {
        end(null);
    }

    ChannelWriter<T> writer() {
        return channel.writer();
    }

    void hold(Scope made) {
        subscription.hold(made);
    }

    void end(@Nullable Throwable error) {
        subscription.close();
        channel.writer().tryComplete(error);
    }
}
