package dev.triptych.recipes;

import static dev.triptych.tap.Async.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.adapters.EventAdapter;
import dev.triptych.adapters.TapInterop;
import dev.triptych.adapters.TaskToAsyncResult;
import dev.triptych.adapters.ThreadLocals;
import dev.triptych.core.ExecutionContext;
import dev.triptych.core.Scope;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.ContextKey;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.slf4j.MDC;

/** The real MDC and OpenTelemetry context, through each pattern. */
@SuppressWarnings("MustBeClosedChecker")
class ThreadLocalsTest {
    private static final ContextKey<String> TRACE = ContextKey.named("trace");

    private final TaskCompletionSource<Boolean> shared = new TaskCompletionSource<>();
    private final List<Scope> registrations = new ArrayList<>();

    @BeforeEach
    void register() {
        var mdc = ThreadLocals.flow(MDC::getCopyOfContextMap, MDC::setContextMap, MDC::clear);
        var otel = ThreadLocals.flow(Context::current, Context::makeCurrent, Context.root()::makeCurrent);
        registrations.addAll(List.of(mdc, otel));
    }

    @AfterEach
    void unregister() {
        registrations.forEach(Scope::close);
    }

    private static void become(String request) {
        MDC.put("request", request);
        Context.root().with(TRACE, request).makeCurrent();
    }

    /** What the thread sees, which it then spoils. */
    private static String seen() {
        String seen = MDC.get("request") + " " + Context.current().get(TRACE);
        become("leak");
        return seen;
    }

    private Task<String> afterAwait() {
        await(shared.task());
        return Task.fromResult(seen());
    }

    @Test
    void requestsThatContinueFromOneTaskEachSeeTheirOwnAndLeaveNone() {
        TaskCompletionSource<String> inCallback = new TaskCompletionSource<>();
        TaskCompletionSource<String> inEvent = new TaskCompletionSource<>();
        Task<String> none = shared.task().map(x -> seen());
        become("apm");
        TaskToAsyncResult.begin(shared.task(), result -> inCallback.setResult(seen()), null);
        become("eap");
        EventAdapter<String, Boolean> component = TapInterop.toEvents((argument, token) -> shared.task());
        component.completed().add(args -> inEvent.setResult(seen()));
        component.runAsync("");
        become("tap");
        Task<String> pooled = shared.task().continueWith(t -> seen());
        become("await");
        Task<String> awaited = afterAwait();
        become("completer");

        shared.setResult(true);

        assertThat(Task.whenAll(none, inCallback.task(), inEvent.task(), pooled, awaited)
                        .join())
                .containsExactly("null null", "apm apm", "eap eap", "tap tap", "await await");
        assertThat(seen()).isEqualTo("completer completer");
    }

    @Test
    @SuppressWarnings("try")
    void suppressedFlowCarriesNothingAndAPlainThreadLocalFlowsToo() {
        ThreadLocal<String> plain = new ThreadLocal<>();
        registrations.add(ThreadLocals.flow(plain));
        plain.set("plain");
        become("request");

        assertThat(Task.run(() -> seen() + " " + plain.get()).join()).isEqualTo("request request plain");
        try (Scope suppressed = ExecutionContext.suppressFlow()) {
            assertThat(Task.run(() -> seen() + " " + plain.get()).join()).isEqualTo("null null null");
        }
    }
}
