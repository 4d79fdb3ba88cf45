package dev.triptych.eap;

import dev.triptych.core.ExecutionContext;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.core.runtime.Log;
import dev.triptych.eap.calls.Addressee;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The side of an {@link Event} that raises it. A component keeps this, and hands it out as an {@code Event}. */
public final class EventSource<A> implements Event<A> {
    /** Replaced under this object's lock, and never changed in place. */
    private volatile List<EventHandler<? super A>> handlers = List.of();

    /** Guarded by this. */
    private int addressees;

    public EventSource() {}

    @Override
    public synchronized void add(EventHandler<? super A> handler) {
        if (handler instanceof Addressee addressee && addressee.source == null) {
            addressee.source = this;
            addressees++;
            return;
        }
        List<EventHandler<? super A>> changed = new ArrayList<>(handlers);
        changed.add(Objects.requireNonNull(handler, "handler"));
        handlers = changed;
    }

    @Override
    public void add(ThrowingConsumer<? super A> handler) {
        add(new IgnoringSender<A>(Objects.requireNonNull(handler, "handler")));
    }

    @Override
    public synchronized boolean remove(EventHandler<? super A> handler) {
        if (handler instanceof Addressee addressee && addressee.source == this) {
            addressee.source = null;
            addressees--;
            return true;
        }
        int index = handlers.lastIndexOf(handler);
        if (index >= 0) {
            List<EventHandler<? super A>> changed = new ArrayList<>(handlers);
            changed.remove(index);
            handlers = changed;
        }
        return index >= 0;
    }

    @Override
    public boolean remove(ThrowingConsumer<? super A> handler) {
        return remove(new IgnoringSender<A>(handler));
    }

    public synchronized boolean hasHandlers() {
        return !handlers.isEmpty() || addressees > 0;
    }

    /** Runs the handlers on this thread. Never throws. */
    @SuppressWarnings("unchecked") // it was added as such a handler
    public void raise(Object sender, A args) {
        for (EventHandler<? super A> handler : handlers) {
            tell(handler, sender, args);
        }
        if (args instanceof AsyncCompletedEventArgs completed
                && completed.userState() instanceof Addressee addressee
                && addressee.source == this) {
            tell((EventHandler<? super A>) addressee, sender, args);
        }
    }

    private void tell(EventHandler<? super A> handler, Object sender, A args) {
        ExecutionContext.runReporting(null, () -> handler.handle(sender, args));
    }

    /** Runs the handlers until one throws, for an event whose handlers are the work itself. */
    void raiseOrThrow(Object sender, A args) throws Exception {
        for (EventHandler<? super A> handler : handlers) {
            handler.handle(sender, args);
        }
    }

    /** Raises a completion. An error that no handler is there to see is logged. */
    static <C extends AsyncCompletedEventArgs> void raiseCompleted(EventSource<C> event, Object sender, C args) {
        Throwable error = args.error();
        if (error != null && !event.hasHandlers()) {
            Log.error("An operation of " + sender + " failed, and its completion event has no handler.", error);
        }
        event.raise(sender, args);
    }

    private record IgnoringSender<A>(ThrowingConsumer<? super A> handler) implements EventHandler<A> {
        @Override
        public void handle(Object sender, A args) throws Exception {
            handler.accept(args);
        }
    }
}
