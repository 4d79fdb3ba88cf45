package dev.triptych.tap;

import dev.triptych.core.cell.Failure;
import dev.triptych.core.cell.Outcomes;
import dev.triptych.core.runtime.ThreadState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@link Task#whenAll}. It never fails early, so it can wait on one pending input at a time and needs no counter. It
 * starts with the last, since inputs tend to end in order. Each attachment publishes its fields to the next thread.
 */
final class WhenAllTask<R extends @Nullable Object> extends Task<R> {
    private static final Task<?>[] RELEASED = {};

    private final boolean collectValues;
    private Task<?>[] inputs;
    private int left;
    private boolean sawFailure;

    private WhenAllTask(Task<?>[] inputs, boolean collectValues) {
        this.inputs = inputs;
        this.left = inputs.length;
        this.collectValues = collectValues;
    }

    static <R extends @Nullable Object> Task<R> start(Collection<? extends Task<?>> tasks, boolean collectValues) {
        WhenAllTask<R> all = new WhenAllTask<>(copyOf(tasks), collectValues);
        Object outcome = all.scan();
        if (outcome != null) {
            all.finish(outcome);
        }
        return all;
    }

    static Task<?>[] copyOf(Collection<? extends Task<?>> tasks) {
        Task<?>[] inputs = tasks.toArray(new Task<?>[0]);
        for (Task<?> input : inputs) {
            Objects.requireNonNull(
                    input, "One of the tasks is null. Use Task.completedTask() for work that is not needed.");
        }
        return inputs;
    }

    @Override
    protected @Nullable Object onSettled(Object outcome, ThreadState thread) {
        return scan();
    }

    private @Nullable Object scan() {
        for (; left > 0; left--) {
            Task<?> input = inputs[left - 1];
            if (!input.isCompleted() && input.tryListen(this)) {
                return null;
            }
            sawFailure |= input.peek() instanceof Failure;
        }
        Object outcome = sawFailure ? failure() : collectValues ? values() : Outcomes.NULL;
        Arrays.fill(inputs, null); // G1 keeps a huge dead array, with all that it refers to, for long
        inputs = RELEASED;
        return outcome;
    }

    private Object values() {
        @Nullable Object[] values = new Object[inputs.length];
        Arrays.setAll(values, index -> Outcomes.value(Objects.requireNonNull(inputs[index].peek())));
        return Collections.unmodifiableList(Arrays.asList(values));
    }

    private Failure failure() {
        List<Throwable> errors = new ArrayList<>();
        Failure firstCancellation = null;
        for (Task<?> input : inputs) {
            if (input.peek() instanceof Failure failure) {
                if (!failure.isCancellation()) {
                    errors.addAll(failure.observe());
                } else if (firstCancellation == null) {
                    firstCancellation = failure;
                }
            }
        }
        return errors.isEmpty() ? Objects.requireNonNull(firstCancellation) : Failure.fault(errors);
    }

    @Override
    protected Object awaited() {
        return Stream.of(inputs).filter(Objects::nonNull).toList();
    }
}
