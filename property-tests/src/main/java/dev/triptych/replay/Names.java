package dev.triptych.replay;

import dev.triptych.tap.Task;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What a scenario's names are bound to. A name may stand for several things: a task, and the source that completes it. */
final class Names {
    private final Map<String, List<Object>> bound = new LinkedHashMap<>();
    private final Set<String> untyped = new HashSet<>();

    void bind(String name, Object... things) {
        if (bound.putIfAbsent(name, List.of(things)) != null) {
            throw new ScriptException(name + " is bound twice");
        }
    }

    /** Binds a task that C# would hold as a plain {@code Task}, through which no value can be read. */
    void bindUntyped(String name, Task<?> task) {
        bind(name, task);
        untyped.add(name);
    }

    boolean isUntyped(String name) {
        return untyped.contains(name);
    }

    /** A value as it appears through a task's name. */
    @Nullable
    Object through(String name, @Nullable Object value) {
        return isUntyped(name) ? null : value;
    }

    boolean isBound(String name) {
        return bound.containsKey(name);
    }

    <T> T get(String name, Class<T> kind) {
        return find(name, kind).orElseThrow(() -> new ScriptException(name + " is unbound or of the wrong kind"));
    }

    @SuppressWarnings("unchecked")
    Task<@Nullable Object> task(String name) {
        return get(name, Task.class);
    }

    /** Oldest first. */
    <T> void forEach(Class<T> kind, BiConsumer<String, T> action) {
        bound.keySet().forEach(name -> find(name, kind).ifPresent(thing -> action.accept(name, thing)));
    }

    Optional<String> firstNameOf(Object thing) {
        return bound.entrySet().stream()
                .filter(entry -> entry.getValue().contains(thing))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private <T> Optional<T> find(String name, Class<T> kind) {
        return bound.getOrDefault(name, List.of()).stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .findFirst();
    }
}
