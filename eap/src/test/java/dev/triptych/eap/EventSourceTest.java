package dev.triptych.eap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.ErrorHandler;
import dev.triptych.core.Scope;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.eap.calls.Addressee;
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
    void removeSaysWhetherTheHandlerWasThere() {
        ThrowingConsumer<String> only = log::add;
        event.add(only);
        assertThat(event.hasHandlers()).isTrue();

        assertThat(event.remove(only)).isTrue();
        assertThat(event.remove(only)).isFalse();
        event.raise(this, "x");

        assertThat(event.hasHandlers()).isFalse();
        assertThat(log).isEmpty();
    }

    @Test
    void anAddresseeHearsOfItsOwnCallOnlyAndOnlyWhileSubscribed() {
        class Caller extends Addressee implements EventHandler<ResultEventArgs<String>> {
            @Override
            public void handle(Object sender, ResultEventArgs<String> args) {
                log.add(args.result());
            }
        }
        EventSource<ResultEventArgs<String>> completed = new EventSource<>();
        Caller caller = new Caller();
        completed.add(caller);
        assertThat(completed.hasHandlers()).isTrue();

        completed.raise(this, new ResultEventArgs<>("own", null, false, caller));
        completed.raise(this, new ResultEventArgs<>("another's", null, false, new Caller()));
        new EventSource<>().raise(this, new ResultEventArgs<>("another event's", null, false, caller));
        assertThat(completed.remove(caller)).isTrue();
        completed.raise(this, new ResultEventArgs<>("late", null, false, caller));

        assertThat(log).containsExactly("own");
        assertThat(completed.hasHandlers()).isFalse();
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
