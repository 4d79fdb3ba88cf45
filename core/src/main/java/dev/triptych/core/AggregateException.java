package dev.triptych.core;

import dev.triptych.core.runtime.Sneaky;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.stream.Collectors;

/** Several exceptions as one. The first is the cause, and the others print as suppressed. */
public class AggregateException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int SHOWN = 8;

    private final Throwable[] inner;

    public AggregateException(Throwable... innerExceptions) {
        this(List.of(innerExceptions));
    }

    @SuppressWarnings("this-escape")
    public AggregateException(List<? extends Throwable> innerExceptions) {
        super(null, innerExceptions.isEmpty() ? null : innerExceptions.get(0));
        inner = List.copyOf(innerExceptions).toArray(Throwable[]::new);
        Arrays.stream(inner).skip(1).forEach(this::addSuppressed);
    }

    public List<Throwable> innerExceptions() {
        return List.of(inner);
    }

    /** An exception that holds the leaves of this tree, breadth first. */
    public AggregateException flatten() {
        return new AggregateException(leaves());
    }

    /**
     * Offers each inner exception to {@code handled}.
     *
     * @throws AggregateException of those for which it returned false, if any
     */
    public void handle(ThrowingFunction<? super Throwable, Boolean> handled) {
        List<Throwable> unhandled = new ArrayList<>();
        try {
            for (Throwable error : inner) {
                if (!handled.apply(error)) {
                    unhandled.add(error);
                }
            }
        } catch (Exception e) {
            throw Sneaky.rethrow(e);
        }
        if (!unhandled.isEmpty()) {
            throw new AggregateException(unhandled);
        }
    }

    @Override
    public String getMessage() {
        List<Throwable> leaves = leaves();
        String shown =
                leaves.stream().limit(SHOWN).map(leaf -> " (" + leaf + ")").collect(Collectors.joining());
        String rest = leaves.size() > SHOWN ? " and " + (leaves.size() - SHOWN) + " more" : "";
        return "One or more errors occurred." + shown + rest;
    }

    private List<Throwable> leaves() {
        List<Throwable> leaves = new ArrayList<>();
        Queue<Throwable> unvisited = new ArrayDeque<>(innerExceptions());
        for (Throwable error = unvisited.poll(); error != null; error = unvisited.poll()) {
            if (error instanceof AggregateException nested) {
                unvisited.addAll(nested.innerExceptions());
            } else {
                leaves.add(error);
            }
        }
        return leaves;
    }
}
