package dev.triptych.core.recorder;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A map that neither keeps its keys alive nor calls their {@code equals}. Not thread-safe. */
final class WeakIdentityMap<V> {
    private final Map<Key, V> entries = new HashMap<>();
    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
    private final Consumer<V> onCollected;

    /** The consumer gets the value of each key that was collected, during a later {@link #put}. */
    WeakIdentityMap(Consumer<V> onCollected) {
        this.onCollected = onCollected;
    }

    @Nullable
    V get(Object key) {
        return entries.get(new Key(key, null));
    }

    void put(Object key, V value) {
        for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
            Optional.ofNullable(entries.remove(gone)).ifPresent(onCollected);
        }
        entries.put(new Key(key, collected), value);
    }

    V computeIfAbsent(Object key, Supplier<V> make) {
        V value = get(key);
        if (value == null) {
            value = make.get();
            put(key, value);
        }
        return value;
    }

    private static final class Key extends WeakReference<Object> {
        private final int hash;

        Key(Object key, @Nullable ReferenceQueue<Object> queue) {
            super(key, queue);
            hash = System.identityHashCode(key);
        }

        @Override
        public int hashCode() {
            return hash;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            Object key = get();
            return this == other || (key != null && other instanceof Key that && that.refersTo(key));
        }
    }
}
