package dev.triptych.tap;

import dev.triptych.core.cell.Listener;
import dev.triptych.core.cell.Outcomes;
import dev.triptych.core.runtime.ThreadState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * {@link Task#whenAny}. It has an entrant listening to each input. The first to take {@code entrants} away has won, and
 * unlinks the others.
 */
final class WhenAnyTask<K extends Task<?>> extends Task<K> {
    private final AtomicReference<@Nullable List<Entrant>> entrants = new AtomicReference<>();

    private WhenAnyTask() {}

    static <K extends Task<?>> Task<K> start(Collection<? extends K> tasks) {
        Task<?>[] inputs = WhenAllTask.copyOf(tasks);
        if (inputs.length == 0) {
            throw new IllegalArgumentException("A wait for any of no tasks could never end. Pass at least one.");
        }
        for (Task<?> input : inputs) {
            if (input.isCompleted()) {
                return new Task<>(Outcomes.of(input));
            }
        }
        return new WhenAnyTask<K>().race(inputs);
    }

    private Task<K> race(Task<?>[] inputs) {
        List<Entrant> all = new ArrayList<>(inputs.length);
        for (Task<?> input : inputs) {
            all.add(new Entrant(input));
        }
        entrants.set(all);
        for (Entrant entrant : all) {
            entrant.input.listen(entrant);
            if (entrant.isAbandoned()) {
                entrant.input.stopListening(entrant); // the winner may have passed this one already
                break;
            }
        }
        return this;
    }

    /** With one input there is no other way to finish. */
    @Override
    protected @Nullable Object awaited() {
        List<Entrant> all = entrants.get();
        return all != null && all.size() == 1 ? all.get(0).input : null;
    }

    private final class Entrant extends Listener {
        final Task<?> input;

        Entrant(Task<?> input) {
            this.input = input;
        }

        @Override
        protected @Nullable Object onSettled(Object outcome, ThreadState thread) {
            List<Entrant> all = entrants.getAndSet(null);
            if (all != null) {
                all.forEach(entrant -> entrant.input.stopListening(entrant));
                finish(Outcomes.of(input));
            }
            return null;
        }

        @Override
        protected boolean isAbandoned() {
            return entrants.get() == null;
        }
    }
}
