package dev.triptych.eap;

import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.runtime.Chain;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The unfinished calls of one component. This object's lock guards its fields. */
final class CallsInFlight {
    private final Chain<Entry> entries = new Chain<>();
    private @Nullable Map<Key, Entry> byState;

    Entry add(@Nullable Object userState) {
        Entry entry = new Entry(userState);
        synchronized (this) {
            if (entry.key != null) {
                byState = Objects.requireNonNullElseGet(byState, HashMap::new);
                if (byState.putIfAbsent(entry.key, entry) != null) {
                    throw new IllegalArgumentException("A call with the user state " + userState
                            + " is in flight. Give each overlapping call a state of its own, or null.");
                }
            }
            entries.addLast(entry);
        }
        return entry;
    }

    synchronized boolean isEmpty() {
        return entries.isEmpty();
    }

    synchronized List<CancellationTokenSource> all() {
        return sources(entries.toList().stream());
    }

    synchronized List<CancellationTokenSource> withState(@Nullable Object userState) {
        if (userState == null) {
            return sources(entries.toList().stream().filter(entry -> entry.key == null));
        }
        return byState == null ? List.of() : sources(Stream.ofNullable(byState.get(Key.of(userState))));
    }

    /** Newest first, so that canceling one queued operation does not give the next its turn. */
    private static List<CancellationTokenSource> sources(Stream<Entry> entries) {
        List<CancellationTokenSource> sources =
                entries.map(entry -> entry.cancellation).collect(Collectors.toCollection(ArrayList::new));
        Collections.reverse(sources);
        return sources;
    }

    final class Entry extends Chain.Link<Entry> {
        final CancellationTokenSource cancellation = new CancellationTokenSource();
        final @Nullable Object userState;
        private final @Nullable Key key;

        private Entry(@Nullable Object userState) {
            this.userState = userState;
            this.key = userState == null ? null : Key.of(userState);
        }

        void remove() {
            synchronized (CallsInFlight.this) {
                if (entries.remove(this) && key != null) {
                    Objects.requireNonNull(byState).remove(key);
                }
            }
        }
    }

    /** Keeps the hash that a state had at the start, so that an entry is removed even if its state has changed. */
    private record Key(Object state, int hash) {
        static Key of(Object state) {
            return new Key(state, isContainer(state) ? System.identityHashCode(state) : state.hashCode());
        }

        private static boolean isContainer(Object state) {
            return state instanceof Buffer || state instanceof Collection || state instanceof Map;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && (state == key.state || (!isContainer(state) && state.equals(key.state)));
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}
