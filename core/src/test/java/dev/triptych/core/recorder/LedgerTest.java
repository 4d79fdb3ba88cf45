package dev.triptych.core.recorder;

import static dev.triptych.core.Threads.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LedgerTest {
    private final Ledger ledger = new Ledger();

    private Work add(Object operation, int id) {
        Work work = new Work(id, operation, "work", Site.UNKNOWN);
        ledger.add(operation, work);
        return work;
    }

    @Test
    void equalOperationsAreNotTheSame() {
        List<Object> first = new ArrayList<>();
        Work work = add(first, 1);

        assertThat(ledger.find(first)).isSameAs(work);
        assertThat(ledger.find(new ArrayList<>())).isNull();
        assertThat(ledger.find(null)).isNull();
    }

    @Test
    void onlySoManyCollectedOperationsAreRemembered() {
        Work alive = add(this, 0);
        IntStream.rangeClosed(1, Ledger.MAX_LOST + 50).forEach(id -> add(new Object(), id));

        eventually(() -> {
            System.gc();
            ledger.close(add(new Object(), -1));
            return ledger.open().size() == Ledger.MAX_LOST + 1;
        });
        assertThat(ledger.open()).startsWith(alive);
    }
}
