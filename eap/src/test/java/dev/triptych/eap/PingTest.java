package dev.triptych.eap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.ManualTimeProvider;
import dev.triptych.io.Engine;
import dev.triptych.io.SocketSettings;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.UnknownHostException;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PingTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final ManualTimeProvider clock = new ManualTimeProvider();
    private final CountDownLatch answer = new CountDownLatch(1);
    private final Engine engine = Engine.create(1);
    private final BlockingQueue<ResultEventArgs<PingReply>> replies = new LinkedBlockingQueue<>();
    private final Ping ping = new Ping(
            SocketSettings.DEFAULT.withEngine(engine).withResolver(host -> {
                if (host.equals("silent")) {
                    answer.await();
                }
                return host.equals("here") ? List.of(LOOPBACK) : List.of();
            }),
            clock);

    @BeforeEach
    void subscribe() {
        ping.pingCompleted().add((sender, args) -> replies.add(args));
    }

    @AfterEach
    void leavesNothing() {
        assertThat(clock.activeTimers() + engine.statistics().openHandles()).isZero();
        answer.countDown();
        engine.close();
    }

    @Test
    void anOpenPortSucceedsAndAClosedOneIsAReplyToo() throws Exception {
        int port;
        try (ServerSocket server = new ServerSocket(0, 1, LOOPBACK)) {
            port = server.getLocalPort();
            ping.sendAsync("here", port, null);
            assertThat(replies.take().result().status()).isEqualTo(PingReply.Status.SUCCESS);
        }
        ping.sendAsync("here", port, null);
        assertThat(replies.take().result().status()).isEqualTo(PingReply.Status.DESTINATION_PORT_UNREACHABLE);
    }

    @Test
    void oneProbeIsCanceledAndAnotherTimesOut() throws Exception {
        ping.sendAsync("silent", 1, "canceled");
        ping.sendAsync("silent", 1, "late");

        ping.cancelAsync("canceled");
        assertThat(replies.take())
                .matches(args -> args.isCancelled() && args.userState().equals("canceled"));
        clock.advance(Ping.DEFAULT_TIMEOUT);

        PingReply late = replies.take().result();
        assertThat(late.status()).isEqualTo(PingReply.Status.TIMED_OUT);
        assertThat(late.roundtripTime()).isEqualTo(Ping.DEFAULT_TIMEOUT);
    }

    @Test
    void anUnknownHostIsAnError() throws Exception {
        ping.sendAsync("nowhere", 1, null);

        assertThat(replies.take().error()).isInstanceOf(UnknownHostException.class);
    }
}
