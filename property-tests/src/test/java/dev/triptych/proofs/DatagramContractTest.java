package dev.triptych.proofs;

import static dev.triptych.core.CancellationToken.NONE;
import static dev.triptych.proofs.Rig.text;
import static dev.triptych.proofs.Rig.textOf;
import static dev.triptych.proofs.View.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.io.Datagram;
import dev.triptych.io.DatagramHandle;
import dev.triptych.io.DatagramTruncatedException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What every driver and pattern promises of UDP. */
@ParameterizedClass
@MethodSource("dev.triptych.proofs.Rig#driversAndViews")
class DatagramContractTest {
    @AutoClose
    private final Rig rig;

    private final View view;
    private final DatagramHandle sender;
    private final DatagramHandle receiver;
    private final ByteBuffer buffer = ByteBuffer.allocate(4);

    DatagramContractTest(String driver, View view) throws IOException {
        this.rig = new Rig(driver);
        this.view = view;
        sender = DatagramHandle.bind(Rig.ANY_PORT, rig.settings);
        receiver = DatagramHandle.bind(Rig.ANY_PORT, rig.settings);
    }

    private void send(ByteBuffer datagram) {
        int length = datagram.remaining();
        assertThat(view.send(sender, datagram, receiver.localAddress()).join()).isEqualTo(length);
    }

    @Test
    void datagramsKeepTheirBoundsAndSenderWhetherEmptyOrLarge() {
        ByteBuffer large = ByteBuffer.allocateDirect(65_536);
        var receives = List.of(
                view.receive(receiver, buffer, NONE),
                view.receive(receiver, ByteBuffer.allocate(1), NONE),
                view.receive(receiver, large, NONE));

        send(text("ab"));
        send(text(""));
        send(ByteBuffer.wrap(Rig.randomBytes(9000)));

        assertThat(receives)
                .map(CompletableFuture::join)
                .containsExactly(
                        new Datagram(2, sender.localAddress()),
                        new Datagram(0, sender.localAddress()),
                        new Datagram(9000, sender.localAddress()));
        assertThat(textOf(buffer)).isEqualTo("ab");
        assertThat(large.flip().equals(ByteBuffer.wrap(Rig.randomBytes(9000)))).isTrue();
    }

    @Test
    void aDatagramThatDoesNotFitIsNeverCutInSilence() {
        var receive = view.receive(receiver, buffer, NONE);

        send(text("too long"));

        assertThat(failureOf(receive))
                .isInstanceOfSatisfying(
                        DatagramTruncatedException.class,
                        e -> assertThat(e.length()).isEqualTo(8));
        assertThat(textOf(buffer)).isEqualTo("too ");
    }

    @Test
    void aCanceledReceiveTakesNothing() {
        CancellationTokenSource cancellation = new CancellationTokenSource();
        var canceled = view.receive(receiver, ByteBuffer.allocate(4), cancellation.token());

        cancellation.cancel();
        assertThat(failureOf(canceled)).isInstanceOf(OperationCanceledException.class);
        send(text("kept"));

        assertThat(view.receive(receiver, buffer, NONE).join().length()).isEqualTo(4);
    }

    @Test
    void aBadSendFailsAloneAndOneToAClosedPortFailsNoReceive() throws IOException {
        DatagramHandle gone = DatagramHandle.bind(Rig.ANY_PORT, rig.settings);
        gone.close();
        var receive = view.receive(receiver, buffer, NONE);

        for (int tooLong : List.of(65_530, 1 << 20)) {
            assertThat(failureOf(view.send(receiver, ByteBuffer.allocate(tooLong), sender.localAddress())))
                    .isInstanceOf(SocketException.class);
        }
        assertThat(failureOf(view.send(receiver, text("x"), InetSocketAddress.createUnresolved("name", 1))))
                .isInstanceOf(UnknownHostException.class);
        view.send(receiver, text("lost"), gone.localAddress()).join();
        send(text("ok"));

        assertThat(receive.join().length()).isEqualTo(2);
    }
}
