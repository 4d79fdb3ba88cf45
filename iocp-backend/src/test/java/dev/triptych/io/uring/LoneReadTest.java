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
    private final List<Request> finished = new ArrayList<>();
    private final Request request = new Request() {
        @Override
        public void run() {}
    };

    private Driver driver;
    private Reaper reaper;
    private SocketEndpoint socket;
    private Socket peer;

    @BeforeEach
    void connect() throws IOException {
        try {
            driver = UringDriver.load();
        } catch (IOException refused) {
            abort(refused.getMessage());
        }
        reaper = driver.openReaper();
        try (var listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            socket = driver.openSocket(SocketKind.STREAM, listener.getLocalSocketAddress());
            socket.attach(reaper);
            request.prepare(Request.Kind.CONNECT, null, listener.getLocalSocketAddress(), Request.NO_POSITION);
            if (!socket.start(request)) {
                assertThat(reaper.gainsFromPolling()).isFalse();
                reapOne();
            }
            peer = listener.accept();
        }
    }

    @AfterEach
    void nothingIsLeft() throws IOException {
        if (peer != null) {
            peer.close();
            socket.close();
            reaper.close();
            assertThat(driver.nativeDescriptors()).isZero();
            assertThat(driver.nativeBytes()).isZero();
            driver.close();
        }
    }

    private void startReading(boolean direct) throws IOException {
        request.prepare(
                Request.Kind.READ,
                direct ? ByteBuffer.allocateDirect(8) : ByteBuffer.allocate(8),
                null,
                Request.NO_POSITION);
        assertThat(socket.start(request)).isFalse();
        reaper.poll(finished::add);
        assertThat(finished).isEmpty();
        assertThat(reaper.gainsFromPolling()).isTrue();
    }

    private void reapOne() throws IOException {
        while (finished.isEmpty()) {
            reaper.reap(true, finished::add);
        }
        assertThat(finished).containsExactly(request);
        finished.clear();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void pollingFinishesItOnceAndTheRingNeverSeesIt(boolean direct) throws IOException {
        startReading(direct);
        peer.getOutputStream().write(7);
        while (finished.isEmpty()) {
            reaper.poll(finished::add);
        }
        peer.getOutputStream().write(8);
        reaper.reap(false, finished::add);

        assertThat(finished).containsExactly(request);
        assertThat(request.buffer().flip()).isEqualTo(ByteBuffer.wrap(new byte[] {7}));
        assertThat(reaper.gainsFromPolling()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aReapHandsItToTheRing(boolean direct) throws IOException {
        startReading(direct);
        reaper.reap(false, finished::add);
        assertThat(reaper.gainsFromPolling()).isFalse();
        peer.getOutputStream().write(7);
        reapOne();

        assertThat(request.buffer().flip()).isEqualTo(ByteBuffer.wrap(new byte[] {7}));
    }

    @Test
    void aCancelEndsIt() throws IOException {
        startReading(false);
        socket.cancel(request);
        while (finished.isEmpty()) {
            reaper.poll(finished::add);
        }

        assertThat(request.isAborted()).isTrue();
    }

    @Test
    void aResetFailsIt() throws IOException {
        startReading(true);
        peer.setSoLinger(true, 0);
        peer.close();
        while (finished.isEmpty()) {
            reaper.poll(finished::add);
        }

        assertThat(request.error()).isInstanceOf(SocketException.class);
    }
}
