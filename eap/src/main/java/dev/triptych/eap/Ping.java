package dev.triptych.eap;

import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.core.TimeProvider;
import dev.triptych.core.Timeout;
import dev.triptych.io.Completion;
import dev.triptych.io.Operation;
import dev.triptych.io.SocketHandle;
import dev.triptych.io.SocketSettings;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.NoRouteToHostException;
import java.net.SocketAddress;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Probes a TCP port by connecting to it and closing at once. Unlike .NET's, it sends no ICMP, so it needs no privilege.
 * It is also the model of an {@link AsyncComponent}, whose thread and cancellation rules it has.
 */
public final class Ping extends AsyncComponent {
    /** As in .NET. */
    public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(5);

    private final EventSource<ResultEventArgs<PingReply>> pingCompleted = new EventSource<>();
    private final SocketSettings settings;
    private final TimeProvider clock;

    public Ping() {
        this(SocketSettings.DEFAULT, TimeProvider.system());
    }

    public Ping(SocketSettings settings, TimeProvider clock) {
        this.settings = Objects.requireNonNull(settings, "settings");
        this.clock = Objects.requireNonNull(clock, "clock");
    }

    /** No answer is a reply too. Only a probe that could not be sent, to an unknown host say, has an error. */
    public Event<ResultEventArgs<PingReply>> pingCompleted() {
        return pingCompleted;
    }

    public void sendAsync(String host, int port, @Nullable Object userState) {
        sendAsync(InetSocketAddress.createUnresolved(host, port), userState);
    }

    public void sendAsync(SocketAddress address, @Nullable Object userState) {
        sendAsync(address, DEFAULT_TIMEOUT, userState);
    }

    public void sendAsync(SocketAddress address, Duration timeout, @Nullable Object userState) {
        Operation<SocketHandle> connect = SocketHandle.connect(address, settings);
        this.<PingReply>startCall(pingCompleted, userState, call -> {
            Probe probe = new Probe(call, address, new CancellationTokenSource(timeout, clock));
            call.token().unsafeRegister(probe.deadline::cancel);
            connect.start(probe.deadline.token(), probe);
        });
    }

    private final class Probe implements Completion<SocketHandle> {
        private final long start = clock.timestamp();
        private final AsyncCall<PingReply> call;
        private final SocketAddress address;
        private final CancellationTokenSource deadline;

        Probe(AsyncCall<PingReply> call, SocketAddress address, CancellationTokenSource deadline) {
            this.call = call;
            this.address = address;
            this.deadline = deadline;
        }

        @Override
        public void succeeded(SocketHandle socket) {
            deadline.cancelAfter(Timeout.INFINITE);
            socket.close();
            reply(PingReply.Status.SUCCESS);
        }

        @Override
        public void failed(Throwable error) {
            deadline.cancelAfter(Timeout.INFINITE);
            if (error instanceof OperationCanceledException && !call.token().isCancellationRequested()) {
                reply(PingReply.Status.TIMED_OUT);
            } else if (error instanceof ConnectException) {
                reply(PingReply.Status.DESTINATION_PORT_UNREACHABLE);
            } else if (error instanceof NoRouteToHostException) {
                reply(PingReply.Status.DESTINATION_HOST_UNREACHABLE);
            } else {
                call.failed(error);
            }
        }

        private void reply(PingReply.Status status) {
            call.succeeded(new PingReply(status, address, clock.elapsedTime(start)));
        }
    }
}
