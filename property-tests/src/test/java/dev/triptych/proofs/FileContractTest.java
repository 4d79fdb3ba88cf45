package dev.triptych.proofs;

import static dev.triptych.core.CancellationToken.NONE;
import static dev.triptych.proofs.Rig.text;
import static dev.triptych.proofs.Rig.textOf;
import static dev.triptych.proofs.View.failureOf;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.SPARSE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.triptych.io.FileHandle;
import dev.triptych.io.HandleClosedException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every driver and pattern promises of a file. */
@ParameterizedClass
@MethodSource("dev.triptych.proofs.Rig#driversAndViews")
@SuppressWarnings("FutureReturnValueIgnored") // operations are left to overlap on purpose
class FileContractTest {
    private final Rig rig;
    private final View view;
    private final ByteBuffer buffer = ByteBuffer.allocate(16);

    @TempDir
    Path folder;

    private Path path;

    FileContractTest(String driver, View view) {
        this.rig = new Rig(driver);
        this.view = view;
    }

    @BeforeEach
    void makeFile() throws IOException {
        path = Files.writeString(folder.resolve("a +%20 #1.txt"), "0123456789");
    }

    @AfterEach
    void closeBeforeTheFolderGoes() throws IOException {
        rig.close();
    }

    private FileHandle open(OpenOption... options) throws IOException {
        return FileHandle.open(rig.engine, path, options);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void overlappingWritesAndReadsKeepTheirOrder(boolean direct) throws IOException {
        byte[] data = Rig.randomBytes(3_000_000);
        ByteBuffer out = (direct ? ByteBuffer.allocateDirect(data.length) : ByteBuffer.allocate(data.length)).put(data);
        ByteBuffer in = direct ? ByteBuffer.allocateDirect(data.length) : ByteBuffer.allocate(data.length);
        FileHandle file = open(READ, WRITE);

        IntStream.range(0, 3).forEach(i -> view.write(file, out.slice(i * 1_000_000, 1_000_000)));
        view.flush(file).join();
        file.setPosition(0);
        IntStream.range(0, 3).forEach(i -> view.readExactly(file, in.slice(i * 1_000_000, 1_000_000), NONE));

        assertThat(view.read(file, buffer).join()).isEqualTo(-1);
        assertThat(in.equals(out.flip()) && Arrays.equals(Files.readAllBytes(path), data))
                .isTrue();
        assertThat(file.position()).isEqualTo(file.size()).isEqualTo(data.length);
    }

    @Test
    void positionsPastFourGibibytesLeaveTheStreamAlone() throws IOException {
        assumeTrue(!Rig.WINDOWS || Rig.WINE, "NTFS would fill the gap");
        long far = 5L << 30;
        FileHandle file = open(READ, WRITE);

        view.writeAt(file, text("far"), far).join();

        assertThat(file.size()).isEqualTo(far + 3);
        assertThat(view.readAt(file, buffer, far + 1).join()).isEqualTo(2);
        assertThat(view.readAt(file, buffer, far + 3).join()).isEqualTo(-1);
        view.read(file, buffer.limit(5)).join();
        assertThat(textOf(buffer)).isEqualTo("ar012");
    }

    @Test
    void manyReadsAtOnceEachGetTheirOwnBytes() throws IOException {
        FileHandle file = open();

        var reads = IntStream.range(0, 100)
                .mapToObj(i -> {
                    ByteBuffer one = ByteBuffer.allocate(1);
                    return view.readAt(file, one, i % 10).thenApply(count -> textOf(one));
                })
                .toList();

        assertThat(reads.stream().map(CompletableFuture::join).collect(Collectors.joining()))
                .isEqualTo("0123456789".repeat(10));
    }

    @Test
    void appendGoesToTheEndWhereverOthersHavePutIt() throws IOException {
        FileHandle log = open(APPEND);

        view.write(log, text("a")).join();
        Files.writeString(path, "b", APPEND);
        assertThat(view.writeAll(log, List.of(text("c"), text(""), text("de"))).join())
                .isEqualTo(3);

        assertThat(path).hasContent("0123456789abcde");
        assertThatThrownBy(() -> view.writeAt(log, text("x"), 0)).hasMessageContaining("appended");
    }

    @Test
    void anExactReadPastTheEndKeepsWhatItGotAndAnEmptyOneGivesZero() throws IOException {
        FileHandle file = open();

        assertThat(view.read(file, ByteBuffer.allocate(0)).join()).isZero();
        assertThat(failureOf(view.readExactly(file, buffer, NONE)))
                .isInstanceOf(EOFException.class)
                .hasMessageContaining("10 of 16");
        assertThat(textOf(buffer)).isEqualTo("0123456789");
    }

    @Test
    void openingFollowsTheJdksRulesAndMisuseIsNamed() throws IOException {
        assertThatThrownBy(() -> FileHandle.open(rig.engine, folder.resolve("missing")))
                .isInstanceOf(NoSuchFileException.class);
        assertThatThrownBy(() -> FileHandle.open(rig.engine, folder.resolve("missing/below"), CREATE, WRITE))
                .isInstanceOf(NoSuchFileException.class);
        assertThatThrownBy(() -> FileHandle.open(rig.engine, folder)).hasMessageContaining("directory");
        assertThatThrownBy(() -> open(CREATE_NEW, WRITE)).isInstanceOf(FileAlreadyExistsException.class);
        FileHandle onlyRead = open(TRUNCATE_EXISTING);
        assertThatThrownBy(() -> view.write(onlyRead, buffer)).hasMessageContaining("Open it with WRITE");
        assertThatThrownBy(() -> view.readAt(onlyRead, buffer, -1)).isInstanceOf(IllegalArgumentException.class);

        assertThat(open(WRITE, CREATE).size()).isEqualTo(10);
        assertThat(open(WRITE, TRUNCATE_EXISTING).size()).isZero();
    }

    @Test
    void anOptionThatOnlyTheJdkKnowsIsServedByNio() throws IOException {
        Rig.assumeNioWorks();

        assertThat(view.read(open(READ, SPARSE), buffer).join()).isEqualTo(10);
    }

    @Test
    void closingEndsEachPendingWriteOnceAndTheFileHasWhatWasReported() throws IOException {
        FileHandle file = open(WRITE, TRUNCATE_EXISTING);
        List<ByteBuffer> buffers =
                Stream.generate(() -> ByteBuffer.allocate(300_000)).limit(20).toList();
        var writes = buffers.stream().map(one -> view.write(file, one)).toList();

        file.close();

        assertThat(writes)
                .map(View::failureOf)
                .allMatch(error -> error == null || error instanceof HandleClosedException);
        assertThat(path)
                .hasSize(buffers.stream().mapToLong(ByteBuffer::position).sum());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsAnIoExceptionWithItsReason() throws IOException {
        FileHandle full = FileHandle.open(rig.engine, Path.of("/dev/full"), WRITE);

        assertThat(failureOf(view.write(full, buffer)))
                .isExactlyInstanceOf(IOException.class)
                .hasMessageContaining("No space");
        assertThat(buffer.position()).isZero();
    }
}
