package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.apm.ApmFile;
import dev.triptych.apm.ApmPipe;
import dev.triptych.apm.ApmPipeListener;
import dev.triptych.apm.ApmSocket;
import dev.triptych.apm.ApmStream;
import dev.triptych.core.ObjectDisposedException;
import dev.triptych.eap.EapFile;
import dev.triptych.eap.EapPipe;
import dev.triptych.eap.EapPipeListener;
import dev.triptych.eap.EapSocket;
import dev.triptych.eap.EapStream;
import dev.triptych.io.FileHandle;
import dev.triptych.io.PipeHandle;
import dev.triptych.io.PipeSettings;
import dev.triptych.io.SocketHandle;
import dev.triptych.io.StreamHandle;
import dev.triptych.io.Streams;
import dev.triptych.tap.TapDatagramSocket;
import dev.triptych.tap.TapFile;
import dev.triptych.tap.TapListener;
import dev.triptych.tap.TapPipe;
import dev.triptych.tap.TapPipeListener;
import dev.triptych.tap.TapSocket;
import dev.triptych.tap.TapStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The short overloads of the views, and their {@code close}, which the contracts do not go through. */
class ViewsTest {
    @AutoClose
    final Rig rig = new Rig("auto");

    @TempDir
    Path folder;

    private final ByteBuffer into = ByteBuffer.allocate(5);

    static Stream<Function<StreamHandle, Closeable>> closers() {
        return Stream.of(
                ApmStream::of,
                EapStream::of,
                TapStream::of,
                handle -> handle instanceof FileHandle file
                        ? ApmFile.of(file)
                        : handle instanceof PipeHandle pipe ? ApmPipe.of(pipe) : ApmSocket.of((SocketHandle) handle),
                handle -> handle instanceof FileHandle file
                        ? EapFile.of(file)
                        : handle instanceof PipeHandle pipe ? EapPipe.of(pipe) : EapSocket.of((SocketHandle) handle),
                handle -> handle instanceof FileHandle file
                        ? TapFile.of(file)
                        : handle instanceof PipeHandle pipe ? TapPipe.of(pipe) : TapSocket.of((SocketHandle) handle));
    }

    @ParameterizedTest
    @MethodSource("closers")
    void closingAViewClosesItsHandle(Function<StreamHandle, Closeable> viewOf) throws IOException {
        String name = pipeName();
        TapPipeListener.bind(name, pipeSettings());
        List<StreamHandle> handles = List.of(
                FileHandle.open(rig.engine, Files.createFile(folder.resolve("file")), StandardOpenOption.READ),
                TapPipe.connectAsync(name, pipeSettings()).join().handle(),
                TapSocket.connectAsync(
                                TapListener.bind(Rig.ANY_PORT, rig.settings).localAddress(), rig.settings)
                        .join()
                        .handle());

        for (StreamHandle handle : handles) {
            viewOf.apply(handle).close();
            assertThatThrownBy(() -> TapStream.of(handle).readAsync(into)).isInstanceOf(ObjectDisposedException.class);
        }
    }

    @Test
    void closingAPipeListenersViewFreesItsName() throws IOException {
        String name = pipeName();
        ApmPipeListener.bind(name, pipeSettings()).close();
        EapPipeListener.bind(name, pipeSettings()).close();
        TapPipeListener.bind(name, pipeSettings()).close();
        assertThatThrownBy(() -> TapPipe.connectAsync(name, pipeSettings()).join())
                .isInstanceOf(IOException.class);
    }

    @Test
    void aFileIsWrittenByOneViewAndReadByAnother() throws IOException {
        FileHandle handle = FileHandle.open(
                rig.engine,
                folder.resolve("file"),
                StandardOpenOption.CREATE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE);
        ApmFile apm = ApmFile.of(handle);
        TapFile tap = TapFile.of(handle);

        assertThat(apm.endWriteAt(apm.beginWriteAt(Rig.text("lo"), 3, null, null)))
                .isEqualTo(2);
        assertThat(tap.writeAtAsync(Rig.text("hel"), 0).join()).isEqualTo(3);
        assertThat(tap.flushAsync().join()).isNull();

        assertThat(tap.readAtAsync(into, 0).join()).isEqualTo(5);
        assertThat(Rig.textOf(into)).isEqualTo("hello");
    }

    @Test
    void tasksCopyBetweenASocketAndAPipe() throws IOException {
        TapListener listener = TapListener.bind(Rig.ANY_PORT, rig.settings);
        TapSocket sender =
                TapSocket.connectAsync(listener.localAddress(), rig.settings).join();
        String name = pipeName();
        TapPipeListener pipes = TapPipeListener.bind(name, pipeSettings());
        TapPipe pipe = TapPipe.connectAsync(name, pipeSettings()).join();

        assertThat(sender.writeAsync(Rig.text("he")).join()).isEqualTo(2);
        assertThat(sender.writeAllAsync(List.of(Rig.text("l"), Rig.text("lo"))).join())
                .isEqualTo(3);
        sender.shutdownOutputAsync().join();

        assertThat(listener.acceptAsync().join().copyToAsync(pipe).join()).isEqualTo(5);
        assertThat(pipes.acceptAsync().join().readExactlyAsync(into).join()).isEqualTo(5);
        assertThat(Rig.textOf(into)).isEqualTo("hello");
    }

    @Test
    void tasksCarryADatagram() throws IOException {
        TapDatagramSocket socket = TapDatagramSocket.bind(Rig.ANY_PORT, rig.settings);

        assertThat(socket.sendAsync(Rig.text("hello"), socket.localAddress()).join())
                .isEqualTo(5);

        assertThat(socket.receiveAsync(into).join().length()).isEqualTo(5);
    }

    @Test
    void aCopyRefusesABufferWithNoRoom() {
        StreamHandle stream = Streams.of(InputStream.nullInputStream(), OutputStream.nullOutputStream());
        ByteBuffer none = ByteBuffer.allocate(0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ApmStream.of(stream).beginCopy(ApmStream.of(stream), none, null, null));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TapStream.of(stream).copyToAsync(TapStream.of(stream), none));
    }

    private PipeSettings pipeSettings() {
        return PipeSettings.DEFAULT.withEngine(rig.engine);
    }

    private static String pipeName() {
        return "triptych-" + UUID.randomUUID();
    }
}
