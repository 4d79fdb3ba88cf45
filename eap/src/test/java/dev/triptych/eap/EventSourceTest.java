package dev.triptych.eap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.ErrorHandler;
import dev.triptych.core.Scope;
import dev.triptych.core.ThrowingConsumer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EventSourceTest {
    private final EventSource<String> event = new EventSource<>();
    private final List<String> log = new ArrayList<>();

    @Test
    void handlersRunInOrderAndRemoveTakesTheLatestAddition() {
        ThrowingConsumer<String> plain = args -> log.add("plain " + args);
        event.add(plain);
        event.add((sender, args) -> log.add(sender + " " + args));
        event.add(plain);

        assertThat(event.remove(plain)).isTrue();
        event.raise("sender", "x");

        assertThat(log).containsExactly("plain x", "sender x");
    }

    @Test
    @SuppressWarnings("try")
    void aThrowingHandlerStopsNoOther() {
        event.add(args -> {
            throw new IOException("boom");
        });
        event.add(args -> log.add("next"));

        try (Scope handler = ErrorHandler.install(error -> log.add(error.getMessage()))) {
            event.raise(this, "");
        }

        assertThat(log).containsExactly("boom", "next");
    }

    @Test
    void argsRefuseToGiveAResultThatIsNotThere() {
        IOException error = new IOException();

        assertThat(new ResultEventArgs<>(1, null, false, null).result()).isEqualTo(1);
        assertThatThrownBy(new ResultEventArgs<>(1, null, true, null)::result)
                .isInstanceOf(IllegalStateException.class);
        for (boolean cancelled : List.of(false, true)) {
            assertThatThrownBy(new ResultEventArgs<>(1, error, cancelled, null)::result)
                    .isInstanceOf(TargetInvocationException.class)
                    .cause()
                    .isSameAs(error);
        }
    }
}
