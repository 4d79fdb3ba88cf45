package dev.triptych.adapters;

import dev.triptych.core.Action;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.ErrorHandler;
import dev.triptych.core.ExecutionContext;
import dev.triptych.core.Scope;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.core.ThrowingFunction;
import dev.triptych.eap.Event;
import dev.triptych.tap.Task;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Something that can be listened to: an {@link Event}, a JavaBeans property, or any pair of add and remove methods. Take
 * one event as a task, or many as a channel. Either way the listener is always removed. For the completion of one call
 * of a component, matched by its user state, see {@link EapInterop}.
 *
 * <p><b>Thread:</b> the listener is added on the caller's thread, and removed on the one that ends the wait.
 */
@FunctionalInterface
public interface Events<E> {
    /** Adds a listener, which closing the scope removes. */
    Scope subscribe(Consumer<E> listener) throws Exception;

    static <A> Events<A> of(Event<A> event) {
        Objects.requireNonNull(event, "event");
        return Events.<A, ThrowingConsumer<A>>of(listener -> listener::accept, event::add, event::remove);
    }

    /**
     * For a listener interface, as in {@code Events.<PropertyChangeEvent, PropertyChangeListener>of(on -> on::accept,
     * bean::addPropertyChangeListener, bean::removePropertyChangeListener)}.
     *
     * @param adapt makes a listener that passes its events on
     */
    static <E, L> Events<E> of(
            ThrowingFunction<Consumer<E>, L> adapt, ThrowingConsumer<L> add, ThrowingConsumer<L> remove) {
        return listener -> {
            L adapted = adapt.apply(listener);
            add.accept(adapted);
            return () -> ExecutionContext.runReporting(null, () -> remove.accept(adapted));
        };
    }

    /** Only the events that match. What the test throws goes to the {@link ErrorHandler}. */
    default Events<E> filter(ThrowingFunction<? super E, Boolean> wanted) {
        return listener -> subscribe(event -> ExecutionContext.runReporting(null, () -> {
            if (wanted.apply(event)) {
                listener.accept(event);
            }
        }));
    }

    default Task<E> next() {
        return next(CancellationToken.NONE);
    }

    /** The next event. Those before this call are not seen. */
    default Task<E> next(CancellationToken token) {
        return after(() -> {}, token);
    }

    default Task<E> after(Action trigger) {
        return after(trigger, CancellationToken.NONE);
    }

    /** Subscribes, then runs {@code trigger}, and gives the next event, so one that it raises at once is not missed. */
    default Task<E> after(Action trigger, CancellationToken token) {
        return Callbacks.fromCallback(token, sink -> {
            Subscription subscription = new Subscription();
            sink.onDiscard(shared -> {});
            sink.onCancel(subscription::close);
            try {
                subscription.hold(subscribe(event -> {
                    subscription.close();
                    sink.success(event);
                }));
                trigger.run();
            } catch (Throwable error) {
                subscription.close();
                sink.failure(error);
            }
        });
    }

    /**
     * Queues events from now until the feed is closed. An event cannot be told to wait, and none is dropped in silence: if
     * one finds the channel full, the feed ends, and its reader gets an error after the events that fitted.
     */
    default Feed<E> toChannel(int capacity) {
        Feed<E> feed = new Feed<>(capacity);
        try {
            feed.hold(subscribe(event -> {
                if (!feed.writer().tryWrite(event)) {
                    feed.end(new IllegalStateException("More than " + capacity
                            + " events were waiting. Read them sooner, or give the channel more room."));
                }
            }));
        } catch (Exception e) {
            feed.end(e);
        }
        return feed;
    }
}
