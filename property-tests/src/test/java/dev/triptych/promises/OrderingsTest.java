package dev.triptych.promises;

import static dev.triptych.tap.Async.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.triptych.tap.Task;
import dev.triptych.tap.sync.SemaphoreSlim;
import dev.triptych.testkit.OrderingExplorer;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** The seeded scheduler, on code with {@code await}. */
class OrderingsTest {
    private final OrderingExplorer explorer = new OrderingExplorer();

    /** Reads a balance, suspends, and writes it back. */
    private static Task<Void> deposit(int[] balance) {
        await(Task.yield());
        int before = balance[0];
        await(Task.yield());
        balance[0] = before + 1;
        return Task.completedTask();
    }

    private static Task<Void> depositAlone(int[] balance, SemaphoreSlim gate) {
        await(gate.waitAsync());
        await(deposit(balance));
        gate.release();
        return Task.completedTask();
    }

    private static Task<Void> twoDeposits(Function<int[], Task<Void>> deposit) {
        int[] balance = {0};
        await(Task.whenAll(deposit.apply(balance), deposit.apply(balance)));
        assertThat(balance[0]).isEqualTo(2);
        return Task.completedTask();
    }

    private static Task<Void> note(List<String> order, String name) {
        await(Task.yield());
        order.add(name);
        return Task.completedTask();
    }

    @Test
    void aKnownLostUpdateIsFoundAndReplayed() {
        Callable<Task<Void>> racy = () -> twoDeposits(OrderingsTest::deposit);

        Throwable found = catchThrowable(() -> explorer.explore(100, racy));

        assertThat(found).cause().hasMessageContaining("but was: 1");
        long seed = Long.parseLong(found.getMessage().replaceAll(".*replay\\((\\d+).*", "$1"));
        assertThatThrownBy(() -> explorer.replay(seed, racy)).hasMessage(found.getMessage());
    }

    @Test
    void theSameCodeUnderASemaphorePassesInEveryOrder() {
        AtomicInteger runs = new AtomicInteger();
        explorer.explore(200, () -> {
            SemaphoreSlim gate = new SemaphoreSlim(1);
            runs.incrementAndGet();
            return twoDeposits(balance -> depositAlone(balance, gate));
        });
        assertThat(runs).hasValue(200);
    }

    @Test
    void seedsReachEveryOrderAndEachRepeatsItsOwn() {
        List<List<String>> orders = new ArrayList<>();
        Callable<Task<?>> scenario = () -> {
            List<String> order = new ArrayList<>();
            orders.add(order);
            return Task.whenAll(note(order, "a"), note(order, "b"), note(order, "c"));
        };

        explorer.explore(60, scenario);
        explorer.explore(60, scenario);

        assertThat(Set.copyOf(orders)).hasSize(6);
        assertThat(orders.subList(60, 120)).isEqualTo(orders.subList(0, 60));
    }

    @Test
    void aScenarioThatCannotEndIsCalledStuck() {
        assertThatThrownBy(() -> new OrderingExplorer(Duration.ZERO).explore(1, () -> new SemaphoreSlim(0).waitAsync()))
                .hasMessageContaining("stuck with seed 1");
    }

    @Test
    void workOnThePoolIsWaitedForAndItsFailureIsTheCause() {
        IOException failure = new IOException();
        assertThatThrownBy(() -> explorer.replay(
                        7,
                        () -> Task.run(() -> {
                            throw failure;
                        })))
                .hasMessageContaining("seed 7")
                .cause()
                .isSameAs(failure);
    }

    @Test
    void misuseIsRefused() {
        assertThatThrownBy(() -> explorer.explore(0, Task::completedTask)).hasMessageContaining("Pass 1 or more");
        assertThatThrownBy(() -> explorer.explore(1, () -> null)).cause().hasMessageContaining("Return its task");
    }
}
