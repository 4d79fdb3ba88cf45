package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.Action;
import dev.triptych.core.ExecutionContext;
import dev.triptych.core.Timeout;
import dev.triptych.io.SimulatedDriver;
import dev.triptych.io.SocketHandle;
import dev.triptych.promises.Route;
import dev.triptych.tap.TapSocket;
import dev.triptych.tap.Task;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Random reads, writes, cancels and timeouts on one connection, by every route, until it is drained or closed. */
final class Conversation {
    static final Duration PATIENCE = Duration.ofSeconds(60);

    private static final int MOVES = 120;
    private static final Route[] ROUTES = Route.values();

    private final SplittableRandom dice;
    private final long seed;
    private final ByteBuffer direct;
    private final List<Ledger> directions;
    private final List<Ledger.Entry> started = new ArrayList<>();
    private final List<Task<Void>> rivals = new ArrayList<>();

    /** What was accounted for. */
    record Totals(long connections, long transfers, long bytes) {
        static final Totals NONE = new Totals(0, 0, 0);

        Totals plus(Totals other) {
            return new Totals(connections + other.connections, transfers + other.transfers, bytes + other.bytes);
        }
    }

    /** Direct buffers are cut from {@code direct}, which is free again afterwards. */
    Conversation(long seed, SocketHandle one, SocketHandle other, ByteBuffer direct) {
        this.seed = seed;
        this.dice = new SplittableRandom(seed);
        this.direct = direct.clear();
        this.directions = List.of(new Ledger(one, other), new Ledger(other, one));
    }

    static ByteBuffer newDirectMemory() {
        return ByteBuffer.allocateDirect(2 << 20);
    }

    Totals run() throws InterruptedException {
        for (int i = 0; i < MOVES; i++) {
            move(directions.get(dice.nextInt(2)));
        }
        boolean orderly = dice.nextInt(3) > 0;
        try {
            for (Ledger direction : directions) {
                if (orderly) {
                    drain(direction);
                } else {
                    hereOrOnThePool(direction.from::close);
                    move(direction);
                }
            }
            Task.whenAllVoid(rivals).join();
            for (Ledger direction : directions) {
                direction.awaitAll();
            }
            directions.forEach(direction -> direction.from.close());
            return audit(orderly);
        } catch (AssertionError e) {
            throw new AssertionError("In the conversation with seed " + seed + ": " + e.getMessage(), e);
        }
    }

    private Totals audit(boolean orderly) {
        Predicate<Exception> isExpected = error ->
                (!orderly && error instanceof IOException) || SimulatedDriver.FAILURE.equals(error.getMessage());
        return directions.stream()
                .map(ledger -> new Totals(0, ledger.transfers(), ledger.audit(orderly, isExpected)))
                .reduce(new Totals(1, 0, 0), Totals::plus);
    }

    private void move(Ledger direction) throws InterruptedException {
        switch (dice.nextInt(12)) {
            case 0, 1, 2 -> started.add(transfer(direction, Ledger.Kind.WRITE).get());
            case 3, 4 -> started.add(transfer(direction, Ledger.Kind.READ).get());
            case 5 -> started.add(transfer(direction, Ledger.Kind.READ_EXACTLY).get());
            case 6, 7, 8 -> recent().ifPresent(entry -> hereOrOnThePool(entry.cancellation::cancel));
            case 9 -> direction.to.setReadTimeout(timeout());
            case 10 -> direction.from.setWriteTimeout(timeout());
            default -> {
                for (Ledger.Entry entry : recent().stream().toList()) {
                    boolean unused = entry.told.await(dice.nextInt(300), TimeUnit.MICROSECONDS);
                }
            }
        }
    }

    /** Plans a transfer, which may start another from its listener, as a real program does. */
    private Supplier<Ledger.Entry> transfer(Ledger direction, Ledger.Kind kind) {
        ByteBuffer buffer = buffer(1 + dice.nextInt(1 << dice.nextInt(1, 19)));
        if (kind == Ledger.Kind.WRITE) {
            byte[] bytes = new byte[buffer.capacity()];
            dice.nextBytes(bytes);
            buffer.put(0, bytes);
        }
        Route route = ROUTES[dice.nextInt(ROUTES.length)];
        Supplier<Ledger.Entry> next = dice.nextInt(3) == 0 ? transfer(direction, kind) : () -> null;
        return () -> direction.start(kind, buffer, route, next);
    }

    private ByteBuffer buffer(int size) {
        if (dice.nextBoolean() || size > direct.remaining()) {
            return ByteBuffer.allocate(size);
        }
        direct.position(direct.position() + size);
        return direct.slice(direct.position() - size, size);
    }

    /** Reads until the stream ends, which is asked for once every write has been told. */
    private void drain(Ledger direction) throws InterruptedException {
        direction.to.setReadTimeout(Timeout.INFINITE);
        rivals.add(Task.run(() -> {
            direction.awaitWrites();
            TapSocket.of(direction.from).shutdownOutputAsync().join();
        }));
        Ledger.Entry read;
        do {
            read = direction.start(Ledger.Kind.READ, ByteBuffer.allocate(1 << 14), Route.TASK, () -> null);
            assertThat(read.told.await(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .as("a read of the rest ends")
                    .isTrue();
        } while (!read.isAtEnd());
    }

    private Optional<Ledger.Entry> recent() {
        int index = started.size() - 1 - dice.nextInt(8);
        return index < 0 ? Optional.empty() : Optional.of(started.get(index));
    }

    private Duration timeout() {
        return dice.nextInt(3) == 0 ? Duration.ofNanos(dice.nextInt(1, 2_000_000)) : Timeout.INFINITE;
    }

    private void hereOrOnThePool(Action action) {
        if (dice.nextBoolean()) {
            ExecutionContext.run(null, action);
        } else {
            rivals.add(Task.run(action));
        }
    }
}
