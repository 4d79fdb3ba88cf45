package dev.triptych.io;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.ObjectDisposedException;
import dev.triptych.io.driver.Driver;
import dev.triptych.io.driver.PipeAddress;
import dev.triptych.io.driver.Request;
import dev.triptych.io.driver.SocketEndpoint;
import dev.triptych.io.driver.SocketKind;
import dev.triptych.io.loop.IoLoop;
import java.io.IOException;
import java.net.SocketAddress;
import java.net.SocketException;
import java.net.UnixDomainSocketAddress;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A TCP or Unix-domain socket that listens. {@code ApmListener}, {@code EapListener} and {@code TapListener} are views of
 * one.
 *
 * <p><b>Thread:</b> callable from any thread.
 */
public final class ListenerHandle extends NetworkHandle {
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofMillis(100);

    private final Lane accepts = new Lane(this);
    private final Driver driver;
    private final SocketSettings connectionSettings;
    private final SocketAddress local;
    private final @Nullable SocketFile file;

    private ListenerHandle(
            Engine engine,
            Driver driver,
            SocketEndpoint socket,
            IoLoop loop,
            SocketAddress address,
            SocketSettings settings,
            boolean ownerOnly)
            throws IOException {
        super(engine, socket, loop);
        this.driver = driver;
        this.connectionSettings = settings.configureListener(socket, address, driver);
        if (address instanceof UnixDomainSocketAddress unix) {
            file = SocketFile.create(
                    unix.getPath(), ownerOnly, path -> settings.bind(socket, UnixDomainSocketAddress.of(path)));
            local = address;
        } else {
            file = null;
            settings.bind(socket, address);
            local = socket.localAddress();
        }
    }

    /**
     * Listens at {@code local}, which must be resolved. Port 0 picks a free port. A Unix-domain socket's file replaces
     * nothing but the socket of a server that is gone, and is deleted on close.
     */
    public static ListenerHandle bind(SocketAddress local, SocketSettings settings) throws IOException {
        return bind(local, settings, false);
    }

    static ListenerHandle bind(SocketAddress local, SocketSettings settings, boolean ownerOnly) throws IOException {
        Engine engine = settings.engine();
        Driver driver = engine.drivers.serving(requireResolved(local));
        SocketEndpoint socket = driver.openSocket(SocketKind.LISTENER, local);
        return engine.adopt(
                driver, socket, loop -> new ListenerHandle(engine, driver, socket, loop, local, settings, ownerOnly));
    }

    /**
     * Takes the next connection, which the caller must close. Overlapping accepts are served in order. A failure of the
     * system's, such as having no descriptor left, is reported after a tenth of a second, so that a loop which simply
     * accepts again does not spin. The connection waits in the backlog meanwhile.
     *
     * <p><b>Cancellation:</b> a canceled accept has taken no connection.
     */
    public Operation<SocketHandle> accept() {
        return (PromptOperation<SocketHandle>) (token, completion) -> new Accept(token, new Paced(completion)).start();
    }

    @Override
    public SocketAddress localAddress() {
        return local;
    }

    @Override
    public String toString() {
        return "listener at " + local;
    }

    @Override
    List<Lane> lanes() {
        return List.of(accepts);
    }

    @Override
    void onClosed() {
        if (file != null) {
            file.delete();
        }
    }

    private record Paced(Completion<? super SocketHandle> caller) implements Completion<SocketHandle> {
        @Override
        public void succeeded(SocketHandle connection) {
            caller.succeeded(connection);
        }

        @Override
        public void failed(Throwable error) {
            if (error instanceof SocketException) {
                Delays.after(PAUSE_AFTER_FAILURE, () -> caller.failed(error));
            } else {
                caller.failed(error);
            }
        }
    }

    private final class Accept extends LaneOperation<SocketHandle> {
        Accept(CancellationToken token, Completion<? super SocketHandle> completion) {
            super(Request.Kind.ACCEPT, accepts, token, completion);
        }

        @Override
        boolean prepare(Request request) {
            request.prepare(kind, null, null, Request.NO_POSITION);
            return true;
        }

        @Override
        boolean absorb(Request request) {
            SocketEndpoint connection = request.connection();
            Engine.HandleFactory<SocketHandle> factory = assigned -> {
                connectionSettings.applyOptions(connection);
                return new SocketHandle(engine, connection, assigned, local)
                        .connected(file == null ? null : local, null);
            };
            try {
                // A pipe's instance has already joined this listener's port.
                succeed(
                        local instanceof PipeAddress
                                ? engine.adoptBeside(ListenerHandle.this, connection, factory)
                                : engine.adopt(driver, connection, factory));
            } catch (SocketException peerAlreadyGone) {
                return false;
            } catch (ObjectDisposedException engineClosed) {
                fail(new HandleClosedException(ListenerHandle.this.toString()));
            } catch (IOException | RuntimeException e) {
                fail(e);
            }
            return true;
        }
    }
}
