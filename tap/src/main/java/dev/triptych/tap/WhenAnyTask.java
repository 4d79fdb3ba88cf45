package dev.triptych.tap;

import dev.triptych.core.cell.Outcomes;
import dev.triptych.core.runtime.ThreadState;
import java.util.Collection;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * {@link Task#whenAny}. It listens to every input, and the thread that takes {@code inputs} away picks the winner and
 * unlinks the losers.
 */
final class WhenAnyTask<K extends Task<?>> extends Task<K> {
    private final AtomicReference<Task<?> @Nullable []> inputs;

    private WhenAnyTask(Task<?>[] inputs) {
        this.inputs = new AtomicReference<>(inputs);
    }

    static <K extends Task<?>> Task<K> start(Collection<? extends K> tasks) {
        Task<?>[] inputs = WhenAllTask.copyOf(tasks);
        if (inputs.length == 0) {
            throw new IllegalArgumentException("A wait for any of no tasks could never end. Pass at least one.");
        }
        WhenAnyTask<K> any = new WhenAnyTask<>(inputs);
        for (Task<?> input : inputs) {
            if (!input.tryListen(any)) {
                Object winner = any.decide();
                if (winner != null) {
                    any.finish(winner);
                }
            }
            if (any.isAbandoned()) {
                input.stopListening(any); // the thread that decided may have passed this one already
                break;
            }
        }
        return any;
    }

    @Override
    protected @Nullable Object onSettled(Object outcome, ThreadState thread) {
        return decide();
    }

    private @Nullable Object decide() {
        Task<?>[] all = inputs.getAndSet(null);
        if (all == null) {
            return null;
        }
        Task<?> winner = null;
        for (Task<?> input : all) {
            if (winner == null && input.isCompleted()) {
                winner = input;
            }
            input.stopListening(this);
        }
        return Outcomes.of(winner);
    }

    @Override
    protected boolean isAbandoned() {
        return inputs.get() == null;
    }

    /** With one input there is no other way to finish. */
    @Override
    protected @Nullable Object awaited() {
        Task<?>[] all = inputs.get();
        return all != null && all.length == 1 ? all[0] : null;
    }
}
