package dev.triptych.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

class AggregateExceptionTest {
    private final Exception a = new IOException("a");
    private final Exception b = new TimeoutException("b");
    private final Exception c = new IOException("c");

    @Test
    void flattenIsBreadthFirst() {
        AggregateException tree = new AggregateException(new AggregateException(a, b), c);

        assertThat(tree.flatten().innerExceptions()).containsExactly(c, a, b);
        assertThat(tree).hasMessageContainingAll("IOException: a", "TimeoutException: b");
    }

    @Test
    void handleRethrowsOnlyWhatWasNotHandled() {
        AggregateException all = new AggregateException(a, b, c);

        all.handle(error -> true);
        assertThatThrownBy(() -> all.handle(error -> error instanceof IOException))
                .isInstanceOfSatisfying(
                        AggregateException.class,
                        e -> assertThat(e.innerExceptions()).containsExactly(b));
    }
}
