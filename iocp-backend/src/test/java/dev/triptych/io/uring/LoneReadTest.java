package dev.triptych.io.uring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.triptych.io.driver.Driver;
import dev.triptych.io.driver.Reaper;
import dev.triptych.io.driver.Request;
import dev.triptych.io.driver.SocketEndpoint;
import dev.triptych.io.driver.SocketKind;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A read that is kept from the ring while its loop polls. The test's thread is the loop. */
@EnabledOnOs(OS.LINUX)
class LoneReadTest {
    private static final int COMPLETION_QUEUE = 4;

    private final List<Request> finished = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private Driver driver;
    private Reaper reaper;

    @BeforeEach
    void openRing() throws IOException {
        try {
            driver = new UringDriver(2, COMPLETION_QUEUE);
        } catch (IOException refused) {
            abort(refused.getMessage());
        }
        reaper = driver.openReaper();
    }

    @AfterEach
    void nothingIsLeft() throws IOException {
        if (driver != null) {
            for (Link link : links) {
                link.peer.close();
                link.socket.close();
            }
            reaper.close();
            assertThat(driver.nativeDescriptors()).isZero();
            assertThat(driver.nativeBytes()).isZero();
            driver.close();
        }
    }

    private void pollUntilFinished(int count) throws IOException {
        while (finished.size() < count) {
            reaper.poll(finished::add);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void pollingFinishesItOnceAndTheRingNeverSeesIt(boolean direct) throws IOException {
        Link link = new Link().reading(direct);
        link.send(7);
        pollUntilFinished(1);
        link.send(8);
        reaper.reap(false, finished::add);

        assertThat(finished).containsExactly(link);
        assertThat(link.buffer().flip()).isEqualTo(ByteBuffer.wrap(new byte[] {7}));
        assertThat(reaper.gainsFromPolling()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aReapHandsItToTheRing(boolean direct) throws IOException {
        Link link = new Link().reading(direct);
        reaper.reap(false, finished::add);
        assertThat(reaper.gainsFromPolling()).isFalse();
        link.send(7);
        link.awaitReaping();

        assertThat(link.buffer().flip()).isEqualTo(ByteBuffer.wrap(new byte[] {7}));
    }

    @Test
    void aCancelEndsIt() throws IOException {
        Link link = new Link().reading(false);
        link.socket.cancel(link);
        pollUntilFinished(1);

        assertThat(link.isAborted()).isTrue();
    }

    @Test
    void aResetFailsIt() throws IOException {
        Link link = new Link().reading(true);
        link.peer.setSoLinger(true, 0);
        link.peer.close();
        pollUntilFinished(1);

        assertThat(link.error()).isInstanceOf(SocketException.class);
    }

    @Test
    void pollingForItStarvesNoCompletionThatHasOverflowed() throws IOException {
        Link lone = new Link();
        List<Link> others = new ArrayList<>();
        while (others.size() < 3 * COMPLETION_QUEUE) {
            others.add(new Link().reading(true));
            reaper.reap(false, finished::add);
        }
        lone.reading(true);
        for (Link other : others) {
            other.send(1);
        }
        pollUntilFinished(others.size());

        assertThat(finished).containsExactlyInAnyOrderElementsOf(others);
        finished.clear();
        lone.send(1);
        lone.awaitReaping();
    }

    /** A connection, and its one request. */
    private final class Link extends Request {
        final SocketEndpoint socket;
        final Socket peer;

        Link() throws IOException {
            try (var listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                socket = driver.openSocket(SocketKind.STREAM, listener.getLocalSocketAddress());
                socket.attach(reaper);
                prepare(Kind.CONNECT, null, listener.getLocalSocketAddress(), NO_POSITION);
                if (!socket.start(this)) {
                    awaitReaping();
                }
                peer = listener.accept();
            }
            links.add(this);
        }

        Link reading(boolean direct) throws IOException {
            prepare(Kind.READ, direct ? ByteBuffer.allocateDirect(8) : ByteBuffer.allocate(8), null, NO_POSITION);
            assertThat(socket.start(this)).isFalse();
            reaper.poll(finished::add);
            assertThat(finished).isEmpty();
            assertThat(reaper.gainsFromPolling()).isTrue();
            return this;
        }

        void send(int value) throws IOException {
            peer.getOutputStream().write(value);
        }

        void awaitReaping() throws IOException {
            while (finished.isEmpty()) {
                reaper.reap(true, finished::add);
            }
            assertThat(finished).containsExactly(this);
            finished.clear();
        }

        @Override
        public void run() {}
    }
}
