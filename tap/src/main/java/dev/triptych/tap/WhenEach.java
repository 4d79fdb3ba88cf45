package dev.triptych.tap;

import dev.triptych.core.cell.Listener;
import dev.triptych.core.cell.Outcomes;
import dev.triptych.core.runtime.ThreadState;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@link Task#whenEach}: each input, as it completes, fills the next free slot. */
final class WhenEach {
    private WhenEach() {}

    @SuppressWarnings("unchecked")
    static <K extends Task<?>> List<Task<K>> start(Collection<? extends K> tasks) {
        Task<?>[] inputs = WhenAllTask.copyOf(tasks);
        List<Task<K>> slots =
                Stream.generate(() -> new Task<K>()).limit(inputs.length).toList();
        AtomicInteger filled = new AtomicInteger();
        for (Task<?> input : inputs) {
            Runnable fill = () -> slots.get(filled.getAndIncrement()).finish(Outcomes.of(input));
            boolean pending = input.tryListen(new Listener() {
                @Override
                protected @Nullable Object onSettled(Object outcome, ThreadState thread) {
                    fill.run();
                    return null;
                }
            });
            if (!pending) {
                fill.run();
            }
        }
        return slots;
    }
}
