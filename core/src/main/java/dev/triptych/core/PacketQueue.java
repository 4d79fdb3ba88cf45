package dev.triptych.core;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * A lock-free queue in order of arrival, for any number of threads. Adding and taking cost one CAS each, and the two ends
 * share no cache line while there is a backlog.
 *
 * <pre>
 * null -> item -> TAKEN     each slot, by CAS, which publishes the item
 * </pre>
 *
 * Each step is made on the first slot that has yet to make it. A hint is only where that search starts: every slot before
 * it has made the step, so a stale one costs time and nothing else. The same holds for {@code head} and {@code tail}.
 */
final class PacketQueue {
    private static final Object TAKEN = new Object();

    // Places in a segment's hints, a cache line from each other and from its neighbours.
    private static final int TAKE_HINT = 16;
    private static final int ADD_HINT = 32;
    private static final int HINTS = 48;

    private final int segmentSize;
    private final int backOffSpins;
    private volatile Segment head;
    private volatile Segment tail;

    /** It backs off for a few microseconds. */
    PacketQueue() {
        this(512, 128);
    }

    PacketQueue(int segmentSize, int backOffSpins) {
        this.segmentSize = segmentSize;
        this.backOffSpins = backOffSpins;
        Segment first = new Segment();
        head = first;
        tail = first;
    }

    void add(Object item) {
        Segment segment = tail;
        while (!segment.tryAdd(item)) {
            if (segment.next.get() == null) {
                segment.next.compareAndSet(null, new Segment());
            }
            segment = Objects.requireNonNull(segment.next.get());
            tail = segment;
        }
    }

    @Nullable
    Object poll() {
        return first(true);
    }

    boolean isEmpty() {
        return first(false) == null;
    }

    /** In time proportional to the size. */
    int size() {
        int size = 0;
        for (Segment segment = head; segment != null; segment = segment.next.get()) {
            for (int slot = 0; slot < segmentSize; slot++) {
                Object item = segment.slots.get(slot);
                size += item == null || item == TAKEN ? 0 : 1;
            }
        }
        return size;
    }

    private @Nullable Object first(boolean take) {
        Segment segment = head;
        while (true) {
            Object item = segment.first(take);
            if (item != TAKEN) {
                return item;
            }
            segment = segment.next.get();
            if (segment == null) {
                return null;
            }
            head = segment;
        }
    }

    private final class Segment {
        final AtomicReferenceArray<@Nullable Object> slots = new AtomicReferenceArray<>(segmentSize);
        final AtomicReference<@Nullable Segment> next = new AtomicReference<>();
        private final AtomicIntegerArray hints = new AtomicIntegerArray(HINTS);

        boolean tryAdd(Object item) {
            for (int slot = hints.getAcquire(ADD_HINT); slot < slots.length(); slot++) {
                if (slots.compareAndSet(slot, null, item)) {
                    hints.setRelease(ADD_HINT, slot + 1);
                    return true;
                }
            }
            return false;
        }

        /** Null if there is no item yet, and TAKEN if there never will be another. */
        @Nullable
        Object first(boolean take) {
            for (int slot = hints.getAcquire(TAKE_HINT);
                    slot < slots.length();
                    slot = Math.max(slot + 1, hints.getAcquire(TAKE_HINT))) {
                Object item = slots.get(slot);
                if (item == TAKEN) {
                    continue;
                }
                if (item == null || !take) {
                    return item;
                }
                if (slots.compareAndSet(slot, item, TAKEN)) {
                    hints.setRelease(TAKE_HINT, slot + 1);
                    return item;
                }
                backOff();
            }
            return TAKEN;
        }

        /** Takers collide only over tiny jobs, which one thread runs faster in a row than two do by turns. */
        private void backOff() {
            for (int i = 0; i < backOffSpins; i++) {
                Thread.onSpinWait();
            }
        }
    }
}
