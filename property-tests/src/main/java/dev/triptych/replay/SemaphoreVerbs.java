package dev.triptych.replay;

import dev.triptych.tap.sync.SemaphoreSlim;
import java.time.Duration;
import java.util.function.Function;

final class SemaphoreVerbs {
    private SemaphoreVerbs() {}

    static void addTo(Interpreter run) {
        Function<String, SemaphoreSlim> semaphore = name -> run.names.get(name, SemaphoreSlim.class);

        run.maker("semaphore", step -> new SemaphoreSlim(Notation.number(step.word(1)), Notation.number(step.word(2))));
        run.maker("acquire", step -> semaphore.apply(step.word(1)).waitAsync(run.notation.token(step)));
        run.maker("try-acquire", step -> semaphore.apply(step.word(1)).waitAsync(Duration.ZERO));
        run.query("release", step -> semaphore.apply(step.name()).release(Notation.number(step.word(1))));
        run.query("count", step -> semaphore.apply(step.name()).currentCount());
    }
}
