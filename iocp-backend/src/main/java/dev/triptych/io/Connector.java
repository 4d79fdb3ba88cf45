package dev.triptych.io;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenRegistration;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ObjectDisposedException;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.core.ThreadPool;
import dev.triptych.core.Timeout;
import dev.triptych.io.driver.BusyException;
import dev.triptych.io.driver.Driver;
import dev.triptych.io.driver.SocketEndpoint;
import dev.triptych.io.driver.SocketKind;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** One connect: a look-up if need be, and then an attempt on each address. One step runs at a time. */
final class Connector {
    private static final Duration RETRY_PAUSE = Duration.ofMillis(10);

    /** About as long as TCP waits for room in a backlog. */
    private static final int MAX_BUSY_RETRIES = 12_000;

    private final SocketAddress remote;
    private final SocketSettings settings;
    private final boolean waitsForServer;
    private final Engine engine;
    private final CancellationToken callersToken;
    private final Completion<? super SocketHandle> completion;

    /** Canceled by the caller's token or by the timeout. */
    private final CancellationTokenSource stop;

    private final CancellationTokenRegistration link;
    private @Nullable Throwable firstError;
    private int busyRetries;

    private Connector(
            SocketAddress remote,
            SocketSettings settings,
            boolean waitsForServer,
            CancellationToken token,
            Completion<? super SocketHandle> completion) {
        this.remote = remote;
        this.settings = settings;
        this.waitsForServer = waitsForServer;
        this.engine = settings.engine();
        engine.requireOpen();
        this.callersToken = Objects.requireNonNull(token, "token");
        this.completion = completion;
        this.stop = new CancellationTokenSource(settings.connectTimeout());
        this.link = token.unsafeRegister(stop::cancel);
    }

    /** With {@code waitsForServer}, a refusal is tried again until the timeout. */
    static Operation<SocketHandle> operation(SocketAddress remote, SocketSettings settings, boolean waitsForServer) {
        Objects.requireNonNull(settings, "settings");
        return (token, completion) -> new Connector(remote, settings, waitsForServer, token, completion).start();
    }

    private void start() {
        if (remote instanceof InetSocketAddress inet && inet.isUnresolved()) {
            lookUp(inet);
        } else {
            attemptNext(List.of(remote).iterator());
        }
    }

    /** The system's look-up cannot be stopped, so a cancel abandons it. The first of the two to claim it goes on. */
    private void lookUp(InetSocketAddress name) {
        AtomicBoolean claimed = new AtomicBoolean();
        stop.token().unsafeRegister(() -> {
            if (claimed.compareAndSet(false, true)) {
                ThreadPool.unsafeQueueUserWorkItem(() -> fail(new OperationCanceledException()));
            }
        });
        Operation.blocking(() -> settings.resolve(name)).start(stop.token(), new Completion<List<InetSocketAddress>>() {
            @Override
            public void succeeded(List<InetSocketAddress> addresses) {
                if (claimed.compareAndSet(false, true)) {
                    attemptNext(addresses.iterator());
                }
            }

            @Override
            public void failed(Throwable error) {
                if (claimed.compareAndSet(false, true)) {
                    fail(error);
                }
            }
        });
    }

    private void attemptNext(Iterator<? extends SocketAddress> addresses) {
        SocketAddress address = addresses.next();
        if (address instanceof InetSocketAddress inet && inet.getAddress().isAnyLocalAddress()) {
            address = new InetSocketAddress(InetAddress.getLoopbackAddress(), inet.getPort());
        }
        new Attempt(address, addresses).start();
    }

    private void fail(Throwable error) {
        unlink();
        if (!(error instanceof OperationCanceledException)) {
            completion.failed(error);
        } else if (callersToken.isCancellationRequested()) {
            completion.failed(new OperationCanceledException(callersToken));
        } else {
            completion.failed(new SocketTimeoutException(
                    "No connection to " + remote + " was made within " + settings.connectTimeout() + "."));
        }
    }

    private void unlink() {
        link.unregister();
        stop.cancelAfter(Timeout.INFINITE);
    }

    private final class Attempt implements Completion<@Nullable Void> {
        private final SocketAddress address;
        private final Iterator<? extends SocketAddress> others;
        private @Nullable SocketHandle handle;

        Attempt(SocketAddress address, Iterator<? extends SocketAddress> others) {
            this.address = address;
            this.others = others;
        }

        void start() {
            try {
                Driver driver = engine.drivers.serving(address);
                SocketEndpoint socket = driver.openSocket(SocketKind.STREAM, address);
                handle = engine.adopt(driver, socket, loop -> new SocketHandle(engine, socket, loop, address));
                settings.configureOutgoing(socket);
            } catch (IOException | RuntimeException e) {
                failed(e);
                return;
            }
            try {
                handle.connectTo(address).start(stop.token(), this);
            } catch (ObjectDisposedException engineClosed) {
                failed(engineClosed);
            }
        }

        @Override
        public void succeeded(@Nullable Void nothing) {
            SocketHandle connected;
            try {
                connected = Objects.requireNonNull(handle).connected(null, address);
            } catch (IOException e) {
                failed(e);
                return;
            }
            unlink();
            completion.succeeded(connected);
        }

        @Override
        public void failed(Throwable error) {
            if (handle != null) {
                handle.close();
            }
            if (error instanceof ObjectDisposedException) {
                fail(new HandleClosedException("engine"));
            } else if (!(error instanceof SocketException)) {
                fail(error);
            } else if (waitsForServer || (error instanceof BusyException && busyRetries++ < MAX_BUSY_RETRIES)) {
                Delays.after(RETRY_PAUSE, this::start);
            } else {
                giveUpOnAddress(named(error));
            }
        }

        private void giveUpOnAddress(Throwable error) {
            if (firstError == null) {
                firstError = error;
            } else {
                firstError.addSuppressed(error);
            }
            if (others.hasNext()) {
                attemptNext(others);
            } else {
                fail(firstError);
            }
        }

        /** A local server that is not there is a refusal, whichever way the system puts it. */
        private Throwable named(Throwable error) {
            boolean refusal = error instanceof ConnectException || !(address instanceof InetSocketAddress);
            return refusal ? new ConnectException(error.getMessage() + ": " + address).initCause(error) : error;
        }
    }
}
