package dev.triptych.races;

import static dev.triptych.races.Race.explore;
import static dev.triptych.races.Race.together;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.triptych.core.Scope;
import dev.triptych.core.runtime.LimitedExecutor;
import dev.triptych.eap.AsyncOperation;
import dev.triptych.eap.AsyncOperationManager;
import dev.triptych.testkit.ManualContext;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class EventRacesTest {
    @Test
    void aPostThatRacesTheCompletionComesBeforeItOrIsRefused() {
        explore(() -> {
            var context = new ManualContext();
            Scope inside = context.enter();
            AsyncOperation operation = AsyncOperationManager.createOperation(null);
            inside.close();
            List<String> raised = new ArrayList<>();
            var posted = new AtomicBoolean();
            together(
                    () -> posted.set(isAccepted(() -> operation.post(() -> raised.add("progress")))),
                    () -> operation.postOperationCompleted(() -> raised.add("completed")));
            context.runAll();
            assertEquals(posted.get() ? List.of("progress", "completed") : List.of("completed"), raised);
            assertEquals(0, context.outstandingOperations());
        });
    }

    @Test
    void oneOfTwoCompletionsIsAccepted() {
        explore(() -> {
            AsyncOperation operation = AsyncOperationManager.createOperation(null);
            boolean[] accepted = new boolean[2];
            together(
                    () -> accepted[0] = isAccepted(operation::operationCompleted),
                    () -> accepted[1] = isAccepted(operation::operationCompleted));
            assertNotEquals(accepted[0], accepted[1]);
        });
    }

    @Test
    void theExecutorBehindEventsWithNoContextRunsEachJobAlone() {
        explore(() -> {
            var oneAtATime = new LimitedExecutor(Runnable::run, 1);
            var inside = new AtomicInteger();
            var ran = new AtomicInteger();
            Runnable submit = () -> oneAtATime.execute(() -> {
                assertEquals(1, inside.incrementAndGet());
                ran.incrementAndGet();
                inside.decrementAndGet();
            });
            together(submit::run, submit::run);
            assertEquals(2, ran.get());
        });
    }

    private static boolean isAccepted(Runnable call) {
        try {
            call.run();
            return true;
        } catch (IllegalStateException completed) {
            return false;
        }
    }
}
