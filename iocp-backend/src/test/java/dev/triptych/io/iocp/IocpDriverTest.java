package dev.triptych.io.iocp;

import static dev.triptych.io.driver.Request.Kind.ACCEPT;
import static dev.triptych.io.driver.Request.Kind.CONNECT;
import static dev.triptych.io.driver.Request.Kind.READ;
import static dev.triptych.io.driver.Request.Kind.RECEIVE;
import static dev.triptych.io.driver.Request.Kind.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.io.EngineSettings;
import dev.triptych.io.driver.Endpoint;
import dev.triptych.io.driver.FileMode;
import dev.triptych.io.driver.Reaper;
import dev.triptych.io.driver.Request;
import dev.triptych.io.driver.SocketKind;
import dev.triptych.io.iocp.FakeWindows.Reply;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The driver against what real Windows documents and Wine hides. It runs on any system. */
class IocpDriverTest {
    private static final SocketAddress LOOPBACK = new InetSocketAddress(InetAddress.getLoopbackAddress(), 1);

    private final FakeWindows windows = new FakeWindows();
    private final IocpDriver driver = new IocpDriver(windows.kernel, windows.winsock);
    private final List<Endpoint> opened = new ArrayList<>();
    private final Reaper reaper;

    IocpDriverTest() throws IOException {
        reaper = driver.openReaper();
    }

    @AfterEach
    void nothingIsLeft() throws IOException {
        opened.forEach(Endpoint::close);
        assertThat(windows.packetsQueued()).as("packets for finished calls").isZero();
        reaper.close();
        assertThat(windows.open).isEmpty();
        assertThat(driver.nativeBytes() + driver.nativeDescriptors()).isZero();
        driver.close();
    }

    private <E extends Endpoint> E attached(E endpoint) throws IOException {
        endpoint.attach(reaper);
        opened.add(endpoint);
        return endpoint;
    }

    private Endpoint socket(SocketKind kind) throws IOException {
        return attached(driver.openSocket(kind, LOOPBACK));
    }

    private Endpoint file() throws IOException {
        return attached(driver.openFile(Path.of("fake"), new FileMode(Set.of())));
    }

    private static Request request(Request.Kind kind, ByteBuffer buffer) {
        Request request = new Request() {
            @Override
            public void run() {}
        };
        request.prepare(kind, buffer, LOOPBACK, 0);
        return request;
    }

    private List<Request> reap(boolean wait) throws IOException {
        List<Request> finished = new ArrayList<>();
        reaper.reap(wait, finished::add);
        return finished;
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anImmediateSuccessSkipsThePortOnlyWhereTheProviderAllows(boolean hasFileHandles) throws IOException {
        windows.providerHasFileHandles = hasFileHandles;
        windows.replies.add(new Reply(0, 3));
        Request write = request(WRITE, ByteBuffer.allocate(3));

        assertThat(socket(SocketKind.STREAM).start(write)).isEqualTo(hasFileHandles);

        assertThat(reap(false)).hasSize(hasFileHandles ? 0 : 1);
        assertThat(write.count()).isEqualTo(write.buffer().position()).isEqualTo(3);
    }

    @Test
    void aDatagramsWarningIsFollowedByItsPacketAndAnOldResetIsPassedOver() throws IOException {
        Endpoint socket = socket(SocketKind.DATAGRAM);
        windows.replies.add(new Reply(Winsock.WSAEMSGSIZE, 0));
        Request receive = request(RECEIVE, ByteBuffer.allocate(8));

        assertThat(socket.start(receive)).isFalse();
        windows.recvfromErrors.addAll(List.of(10054, 10052, 0));

        assertThat(reap(false)).containsExactly(receive);
        assertThat(receive.count()).isEqualTo(1);
        assertThat(windows.skipping).isEmpty();
    }

    @Test
    void aConnectBindsFirstSkipsLoopbacksRetriesAndUpdatesItsContext() throws IOException {
        Request connect = request(CONNECT, null);
        socket(SocketKind.STREAM).start(connect);

        windows.finish(0, 0);

        assertThat(reap(false)).containsExactly(connect);
        assertThat(windows.calls).containsExactly("bind", "no SYN retries", "ConnectEx", "option 0x7010");
    }

    @Test
    void aClientThatResetBeforeItsAcceptIsDroppedAndTheNextIsTaken() throws IOException {
        Request accept = request(ACCEPT, null);
        socket(SocketKind.LISTENER).start(accept);

        windows.finish(64, 0);
        assertThat(reap(false)).isEmpty();
        windows.finish(0, 0);

        assertThat(reap(false)).containsExactly(accept);
        attached(accept.connection());
        assertThat(windows.calls).containsExactly("AcceptEx", "AcceptEx", "option 0x700b");
        assertThat(windows.open).hasSize(2);
    }

    @Test
    void oneBatchCarriesFailuresAndEachIsCleanedUp() throws IOException {
        List<Request> requests =
                List.of(request(ACCEPT, null), request(CONNECT, null), request(WRITE, ByteBuffer.allocate(9)));
        socket(SocketKind.LISTENER).start(requests.get(0));
        socket(SocketKind.STREAM).start(requests.get(1));
        socket(SocketKind.STREAM).start(requests.get(2));

        IntStream.of(10055, 1225, 1236).forEach(error -> windows.finish(error, 0));

        assertThat(reap(false)).isEqualTo(requests);
        assertThat(requests)
                .map(request -> request.error().getClass().getSimpleName())
                .containsExactly("SocketException", "ConnectException", "SocketException");
    }

    @Test
    void aClosedSocketAndItsMemoryOutliveTheirPacketWhichMayStillSucceed() throws IOException {
        Endpoint socket = socket(SocketKind.STREAM);
        Request read = request(READ, ByteBuffer.allocateDirect(8));
        long idle = driver.nativeBytes();
        socket.start(read);

        opened.remove(socket);
        socket.close();
        assertThat(windows.calls).containsExactly("WSARecv 8", "CancelIoEx");
        assertThat(windows.open).hasSize(1);
        assertThat(driver.nativeBytes()).isGreaterThan(idle);
        windows.finish(0, 5);

        assertThat(reap(false)).containsExactly(read);
        assertThat(read.count()).isEqualTo(5);
    }

    @Test
    void aHeapReadWaitsWithNoBuffer() throws IOException {
        Request read = request(READ, ByteBuffer.allocate(100_000));
        socket(SocketKind.STREAM).start(read);

        windows.recvfromErrors.add(0);
        windows.finish(0, 0);

        assertThat(reap(false)).containsExactly(read);
        assertThat(windows.calls).containsExactly("WSARecv 0");
    }

    @Test
    void aFileReadThatEndsInsideItsCallHasAPacketOnlyIfItSucceeded() throws IOException {
        windows.replies.addAll(List.of(new Reply(Kernel32.ERROR_HANDLE_EOF, 0), new Reply(0, 4)));
        Request atEnd = request(READ, ByteBuffer.allocate(8));
        Request cached = request(READ, ByteBuffer.allocate(8));

        assertThat(file().start(atEnd)).isTrue();
        assertThat(file().start(cached)).isFalse();

        assertThat(reap(false)).containsExactly(cached);
        assertThat(List.of(atEnd.count(), cached.count())).containsExactly(-1, 4);
    }

    @Test
    void aFileWriteStartsOffItsCallersThreadAndAFullDiskComesBackOnce() throws IOException {
        windows.replies.add(new Reply(112, 0));
        Request write = request(WRITE, ByteBuffer.allocate(8));

        assertThat(file().start(write)).isFalse();

        assertThat(reap(true)).containsExactly(write);
        assertThat(write.error()).hasMessage("error 112");
        assertThat(windows.calls).containsExactly("WriteFile on the pool");
    }

    @Test
    void thePortNeverKeepsATakeoverOut() {
        assertThat(windows.concurrency).isGreaterThan(EngineSettings.DEFAULT.maxThreads());
    }
}
