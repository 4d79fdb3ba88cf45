package dev.triptych.tap;

import java.lang.ref.Reference;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.awaitility.Awaitility;

/** Waits on the collector. */
final class Garbage {
    private Garbage() {}

    static void collectUntil(Callable<Boolean> condition) {
        Awaitility.await()
                .pollInterval(Duration.ofMillis(5))
                .atMost(Duration.ofSeconds(30))
                .until(() -> {
                    System.gc();
                    return condition.call();
                });
    }

    static void assertCollected(Reference<?> reference) {
        collectUntil(() -> reference.refersTo(null));
    }
}
