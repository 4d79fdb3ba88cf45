package dev.triptych.core.recorder;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Pairs each item that leaves a queue with its arrival, and counts those in between, which real queues do slowly. */
final class Queues {
    /** One stay of an item in a queue, with the queue's length just after it came or left. */
    record Ticket(long id, long queueId, int queueLength) {}

    private static final class Line {
        final long id;
        /** The same item may be queued several times. */
        final WeakIdentityMap<Queue<Long>> stays = new WeakIdentityMap<>(dropped -> {});

        int length;

        Line(long id) {
            this.id = id;
        }
    }

    private final WeakIdentityMap<Line> lines = new WeakIdentityMap<>(gone -> {});
    private final LongSupplier ids;

    Queues(LongSupplier ids) {
        this.ids = ids;
    }

    synchronized Ticket add(Object queue, Object item) {
        Line line = lines.computeIfAbsent(queue, () -> new Line(ids.getAsLong()));
        long id = ids.getAsLong();
        line.stays.computeIfAbsent(item, () -> new ArrayDeque<>(1)).add(id);
        return new Ticket(id, line.id, ++line.length);
    }

    /** Null if the item's arrival was not seen. */
    synchronized @Nullable Ticket remove(Object queue, Object item) {
        Line line = lines.get(queue);
        if (line == null) {
            return null;
        }
        Queue<Long> stays = line.stays.get(item);
        return stays == null || stays.isEmpty() ? null : new Ticket(stays.remove(), line.id, --line.length);
    }
}
