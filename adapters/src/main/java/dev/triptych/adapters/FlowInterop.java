package dev.triptych.adapters;

import dev.triptych.core.ErrorHandler;
import dev.triptych.tap.sync.ChannelReader;
import java.util.Objects;
import java.util.concurrent.Flow;
import org.jspecify.annotations.Nullable;

/** Joins channels to {@link Flow}, and so to any Reactive Streams library. Back-pressure carries over both ways. */
public final class FlowInterop {
    private FlowInterop() {}

    /**
     * Subscribes, and asks for an item whenever the channel has room, so the publisher waits for the reader and nothing is
     * requested that does not fit. The publisher's end, or its error, completes the channel.
     */
    public static <T> Feed<T> toChannel(Flow.Publisher<? extends T> publisher, int capacity) {
        Feed<T> feed = new Feed<>(capacity);
        publisher.subscribe(new Filler<>(feed));
        return feed;
    }

    /**
     * Publishes a channel's items. Each goes to one subscriber, and is taken only when that one has asked for it, so
     * canceling loses none.
     *
     * <p><b>Thread:</b> a subscriber is called on the thread that requests, or on the pool. What it throws cancels its
     * subscription, and goes to the {@link ErrorHandler}.
     */
    public static <T> Flow.Publisher<T> toPublisher(ChannelReader<T> reader) {
        Objects.requireNonNull(reader, "reader");
        return subscriber ->
                new ChannelSubscription<T>(reader, Objects.requireNonNull(subscriber, "subscriber")).start();
    }

    /** The channel's only writer, so room that it has seen stays there. */
    private static final class Filler<T> implements Flow.Subscriber<T> {
        private final Feed<T> feed;
        private volatile Flow.@Nullable Subscription upstream;

        Filler(Feed<T> feed) {
            this.feed = feed;
        }

        @Override
        public void onSubscribe(Flow.Subscription subscription) {
            if (upstream != null) {
                subscription.cancel();
                return;
            }
            upstream = subscription;
            feed.hold(subscription::cancel);
            requestWhenThereIsRoom();
        }

        @Override
        public void onNext(T item) {
            if (feed.writer().tryWrite(item)) {
                requestWhenThereIsRoom();
            } else {
                feed.end(new IllegalStateException("The publisher sent an item that was not requested."));
            }
        }

        @Override
        public void onError(Throwable error) {
            feed.writer().tryComplete(Objects.requireNonNull(error, "error"));
        }

        @Override
        public void onComplete() {
            feed.writer().tryComplete(null);
        }

        private void requestWhenThereIsRoom() {
            feed.writer()
                    .waitToWriteAsync()
                    .recover(Throwable.class, ended -> false)
                    .map(room -> {
                        if (room) {
                            Objects.requireNonNull(upstream).request(1);
                        }
                        return room;
                    });
        }
    }
}
