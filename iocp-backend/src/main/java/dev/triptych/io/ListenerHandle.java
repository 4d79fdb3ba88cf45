package dev.triptych.io;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.ObjectDisposedException;
import dev.triptych.io.driver.Endpoint;
import dev.triptych.io.driver.Request;
import dev.triptych.io.loop.IoLoop;
import java.io.IOException;
import java.net.SocketAddress;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.List;

/**
 * A TCP socket that listens. {@code ApmListener}, {@code EapListener} and {@code TapListener} are views of one.
 *
 * <p><b>Thread:</b> callable from any thread.
 */
public final class ListenerHandle extends Handle {
    private final Lane accepts = new Lane(this);
    private final SocketAddress local;
    private final SocketSettings connectionSettings;

    private ListenerHandle(Engine engine, Endpoint endpoint, IoLoop loop, SocketAddress local, SocketSettings settings)
            throws IOException {
        super(engine, endpoint, loop);
        this.connectionSettings = settings.configureListener(endpoint, local, engine.driver());
        this.local = endpoint.localAddress();
    }

    /** Listens at {@code local}, which must be resolved. Port 0 picks a free port. */
    public static ListenerHandle bind(SocketAddress local, SocketSettings settings) throws IOException {
        if (SocketHandle.requireInet(local).isUnresolved()) {
            throw new UnknownHostException("The address " + local + " is unresolved. Bind to one of this machine's.");
        }
        Engine engine = settings.engine();
        Endpoint endpoint = engine.driver().openListener(local);
        return engine.adopt(endpoint, loop -> new ListenerHandle(engine, endpoint, loop, local, settings));
    }

    /**
     * Takes the next connection, which the caller must close. Overlapping accepts are served in order.
     *
     * <p><b>Cancellation:</b> a canceled accept has taken no connection.
     */
    public Operation<SocketHandle> accept() {
        return (PromptOperation<SocketHandle>) (token, completion) -> new Accept(token, completion).start();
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

    private final class Accept extends LaneOperation<SocketHandle> {
        Accept(CancellationToken token, Completion<? super SocketHandle> completion) {
            super(accepts, token, completion);
        }

        @Override
        boolean prepare(Request request) {
            request.prepare(Request.Kind.ACCEPT, null);
            return true;
        }

        @Override
        boolean absorb(Request request) {
            Endpoint connection = request.connection();
            try {
                succeed(engine.adopt(connection, assigned -> {
                    connectionSettings.applyOptions(connection);
                    return new SocketHandle(engine, connection, assigned).connected();
                }));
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
