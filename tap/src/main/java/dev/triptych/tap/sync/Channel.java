package dev.triptych.tap.sync;

import dev.triptych.core.CancellationToken;
import dev.triptych.tap.Task;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A queue between producers and consumers, in which a full queue makes writers wait. Items may not be null. Items,
 * readers and writers are all served oldest first.
 *
 * <p><b>Thread:</b> callable from any thread. No continuation runs inside a call of the other side.
 *
 * <p><b>Cancellation:</b> a canceled read has taken no item, and a canceled write has added none.
 */
public final class Channel<T> {
    /*
     * The lock guards everything. Between calls, readers wait only if there is no item and no writer, and writers only
     * if there is no room and no reader. Each call collects what its change has made due, and does it after unlocking.
     */
    private final Object lock = new Object();
    private final int capacity;
    private final Queue<T> items = new ArrayDeque<>();
    private final WaiterQueue<T, @Nullable Void> readers = new WaiterQueue<>(lock);
    private final WaiterQueue<@Nullable Void, T> writers = new WaiterQueue<>(lock);
    private final WaiterQueue<Boolean, @Nullable Void> watchingForItem = new WaiterQueue<>(lock);
    private final WaiterQueue<Boolean, @Nullable Void> watchingForRoom = new WaiterQueue<>(lock);
    private final WaiterQueue<@Nullable Void, @Nullable Void> watchingForEnd = new WaiterQueue<>(lock);
    private final Reader reader = new Reader();
    private final Writer writer = new Writer();
    private @Nullable Task<@Nullable Void> completion;
    private boolean completed;
    private @Nullable Throwable error;

    private Channel(int capacity) {
        this.capacity = capacity;
    }

    /** A channel that holds at most {@code capacity} items. With 0, each write waits for its reader. */
    public static <T> Channel<T> createBounded(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException("A channel cannot hold " + capacity + " items. Pass 0 or more.");
        }
        return new Channel<>(capacity);
    }

    /** A channel whose writers never wait. */
    public static <T> Channel<T> createUnbounded() {
        return new Channel<>(Integer.MAX_VALUE);
    }

    public ChannelReader<T> reader() {
        return reader;
    }

    public ChannelWriter<T> writer() {
        return writer;
    }

    private <R extends @Nullable Object> R change(Function<List<Runnable>, R> step) {
        List<Runnable> due = new ArrayList<>(0);
        R result;
        synchronized (lock) {
            result = step.apply(due);
            tellWatchers(due);
        }
        due.forEach(Runnable::run);
        return result;
    }

    private <R extends @Nullable Object> Task<R> change(
            CancellationToken token, Function<List<Runnable>, Task<R>> step) {
        return token.isCancellationRequested() ? Task.fromCanceled(token) : change(step);
    }

    private @Nullable T take(List<Runnable> due) {
        var waiting = writers.poll();
        if (waiting != null) {
            items.add(waiting.payload());
            due.add(() -> waiting.serve(null));
        }
        return items.poll();
    }

    private boolean put(T item, List<Runnable> due) {
        if (completed || !hasRoom()) {
            return false;
        }
        var waiting = readers.poll();
        return waiting == null ? items.add(item) : due.add(() -> waiting.serve(item));
    }

    private boolean hasItem() {
        return !items.isEmpty() || !writers.isEmpty();
    }

    private boolean hasRoom() {
        return items.size() < capacity || !readers.isEmpty();
    }

    private void tellWatchers(List<Runnable> due) {
        if (completed) {
            refuse(writers, due);
            announceEnd(watchingForRoom, false, due);
        } else if (hasRoom()) {
            watchingForRoom.drain().forEach(watcher -> due.add(() -> watcher.serve(true)));
        }
        if (hasItem()) {
            watchingForItem.drain().forEach(watcher -> due.add(() -> watcher.serve(true)));
        } else if (completed) {
            refuse(readers, due);
            announceEnd(watchingForItem, false, due);
            announceEnd(watchingForEnd, null, due);
        }
    }

    private void refuse(WaiterQueue<?, ?> waiters, List<Runnable> due) {
        Throwable cause = error;
        waiters.drain().forEach(waiter -> due.add(() -> waiter.fail(new ChannelClosedException(cause))));
    }

    private <R extends @Nullable Object> void announceEnd(
            WaiterQueue<R, ?> watchers, @Nullable R result, List<Runnable> due) {
        Throwable cause = error;
        watchers.drain()
                .forEach(watcher -> due.add(cause == null ? () -> watcher.serve(result) : () -> watcher.fail(cause)));
    }

    /** A call that must wait only joins its queue. If the channel is completed, {@code tellWatchers} then answers it. */
    private final class Reader implements ChannelReader<T> {
        @Override
        @SuppressWarnings("NullAway") // R is nullable here
        public @Nullable T tryRead() {
            return change(Channel.this::take);
        }

        @Override
        public Task<T> readAsync(CancellationToken token) {
            return change(token, due -> {
                T item = take(due);
                return item != null ? Task.fromResult(item) : readers.await(token);
            });
        }

        @Override
        public Task<Boolean> waitToReadAsync(CancellationToken token) {
            return change(token, due -> hasItem() ? Task.fromResult(true) : watchingForItem.await(token));
        }

        @Override
        public int count() {
            return change(due -> items.size());
        }

        @Override
        public Task<@Nullable Void> completion() {
            return change(due -> {
                if (completion == null) {
                    completion = watchingForEnd.await(CancellationToken.NONE);
                }
                return completion;
            });
        }
    }

    private final class Writer implements ChannelWriter<T> {
        @Override
        public boolean tryWrite(T item) {
            Objects.requireNonNull(item, "item");
            return change(due -> put(item, due));
        }

        @Override
        public Task<@Nullable Void> writeAsync(T item, CancellationToken token) {
            Objects.requireNonNull(item, "item");
            return change(
                    token,
                    due -> put(item, due)
                            ? Task.completedTask()
                            : writers.add(item, token).task());
        }

        @Override
        public Task<Boolean> waitToWriteAsync(CancellationToken token) {
            return change(token, due -> !completed && hasRoom() ? Task.fromResult(true) : watchingForRoom.await(token));
        }

        @Override
        public boolean tryComplete(@Nullable Throwable cause) {
            return change(due -> {
                if (completed) {
                    return false;
                }
                completed = true;
                error = cause;
                return true;
            });
        }
    }
}
