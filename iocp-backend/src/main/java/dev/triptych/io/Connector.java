package dev.triptych.io;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenRegistration;
import dev.triptych.core.ObjectDisposedException;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.core.ThreadPool;
import dev.triptych.io.driver.Endpoint;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** One connect: a look-up if need be, and then an attempt on each address. One step runs at a time. */
final class Connector {
    private final SocketSettings settings;
    private final Engine engine;
    private final CancellationToken token;
    private final Completion<? super SocketHandle> completion;
    private @Nullable Throwable firstError;

    Connector(SocketSettings settings, CancellationToken token, Completion<? super SocketHandle> completion) {
        this.settings = settings;
        this.engine = settings.engine();
        this.token = Objects.requireNonNull(token, "token");
        this.completion = completion;
    }

    void connect(InetSocketAddress remote) {
        if (token.isCancellationRequested()) {
            completion.failed(new OperationCanceledException(token));
        } else if (remote.isUnresolved()) {
            lookUp(remote);
        } else {
            attemptNext(List.of(remote).iterator());
        }
    }

    /** The system's look-up cannot be stopped, so a cancel abandons it. The first of the two to claim it goes on. */
    private void lookUp(InetSocketAddress remote) {
        AtomicBoolean claimed = new AtomicBoolean();
        CancellationTokenRegistration registration = token.unsafeRegister(() -> {
            if (claimed.compareAndSet(false, true)) {
                ThreadPool.unsafeQueueUserWorkItem(() -> completion.failed(new OperationCanceledException(token)));
            }
        });
        Operation.blocking(() -> settings.resolve(remote)).start(token, new Completion<List<InetSocketAddress>>() {
            @Override
            public void succeeded(List<InetSocketAddress> addresses) {
                if (claim()) {
                    attemptNext(addresses.iterator());
                }
            }

            @Override
            public void failed(Throwable error) {
                if (claim()) {
                    completion.failed(error);
                }
            }

            private boolean claim() {
                registration.unregister();
                return claimed.compareAndSet(false, true);
            }
        });
    }

    private void attemptNext(Iterator<InetSocketAddress> addresses) {
        new Attempt(addresses.next(), addresses).start();
    }

    private final class Attempt implements Completion<@Nullable Void> {
        private final InetSocketAddress address;
        private final Iterator<InetSocketAddress> others;
        private @Nullable SocketHandle socket;

        Attempt(InetSocketAddress address, Iterator<InetSocketAddress> others) {
            this.address = address;
            this.others = others;
        }

        void start() {
            try {
                Endpoint endpoint = engine.driver().openSocket(address);
                socket = engine.adopt(endpoint, loop -> new SocketHandle(engine, endpoint, loop));
                settings.configureOutgoing(endpoint);
            } catch (IOException | RuntimeException e) {
                failed(e);
                return;
            }
            try {
                socket.startConnect(address, token, this);
            } catch (ObjectDisposedException engineClosed) {
                failed(engineClosed);
            }
        }

        @Override
        public void succeeded(@Nullable Void nothing) {
            SocketHandle connected;
            try {
                connected = Objects.requireNonNull(socket).connected();
            } catch (IOException e) {
                failed(e);
                return;
            }
            completion.succeeded(connected);
        }

        @Override
        public void failed(Throwable error) {
            if (socket != null) {
                socket.close();
            }
            if (!(error instanceof SocketException)) {
                completion.failed(error);
                return;
            }
            if (firstError == null) {
                firstError = named(error);
            } else {
                firstError.addSuppressed(named(error));
            }
            if (others.hasNext()) {
                attemptNext(others);
            } else {
                completion.failed(firstError);
            }
        }

        private Throwable named(Throwable error) {
            return error instanceof ConnectException
                    ? new ConnectException(error.getMessage() + ": " + address).initCause(error)
                    : error;
        }
    }
}
