package dev.triptych.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class PumpContextTest {
    private final List<String> log = new ArrayList<>();

    @Test
    void itRunsOnTheCallerUntilEveryOperationIsDoneAndThenRefusesWork() {
        Thread caller = Thread.currentThread();
        AtomicReference<SynchronizationContext> pump = new AtomicReference<>();

        PumpContext.run(() -> {
            pump.set(SynchronizationContext.current());
            pump.get().operationStarted();
            ThreadPool.queueUserWorkItem(() -> {
                pump.get()
                        .post(() -> pump.get()
                                .post(() -> log.add("on the caller: "
                                        + Thread.currentThread().equals(caller))));
                pump.get().operationCompleted();
            });
        });

        assertThat(log).containsExactly("on the caller: true");
        assertThat(SynchronizationContext.current()).isNull();
        assertThatThrownBy(() -> pump.get().post(() -> {})).isInstanceOf(RejectedExecutionException.class);
    }

    @Test
    void aMainThatThrowsEndsThePumpAndLosesNoAcceptedWork() {
        IOException error = new IOException();

        assertThatThrownBy(() -> PumpContext.run(() -> {
                    SynchronizationContext.current().operationStarted();
                    SynchronizationContext.current().post(() -> log.add("accepted"));
                    throw error;
                }))
                .isSameAs(error);
        assertThat(log).containsExactly("accepted");
    }
}
