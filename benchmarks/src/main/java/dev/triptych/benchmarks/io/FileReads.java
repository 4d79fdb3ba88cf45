package dev.triptych.benchmarks.io;

import dev.triptych.io.FileHandle;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Reads a cached file of 16 MiB from end to end, 4 KiB at a time, by position. */
@State(Scope.Thread)
@OperationsPerInvocation(FileReads.BLOCKS)
@SuppressWarnings("NullAway.Init") // JMH sets the state up
public class FileReads {
    static final int BLOCKS = 4096;
    private static final int BLOCK = 4096;

    @Param({"direct", "heap"})
    public String buffer;

    private ByteBuffer into;
    private Path path;
    private long position;

    @Setup
    public void write() throws IOException {
        into = buffer.equals("direct") ? ByteBuffer.allocateDirect(BLOCK) : ByteBuffer.allocate(BLOCK);
        path = Files.write(Files.createTempFile("triptych", ".bin"), new byte[BLOCKS * BLOCK]);
    }

    @TearDown
    public void delete() throws IOException {
        Files.delete(path);
    }

    @Benchmark
    public void triptych(Ours ours) throws IOException {
        try (FileHandle file = FileHandle.open(ours.engine, path, StandardOpenOption.READ)) {
            ours.repeat(BLOCKS, () -> file.read(into.clear(), nextPosition()));
        }
    }

    @Benchmark
    public void jdk(Jdk jdk) throws IOException {
        try (var file = AsynchronousFileChannel.open(path, Set.of(StandardOpenOption.READ), jdk.pool)) {
            Jdk.repeat(BLOCKS, handler -> file.read(into.clear(), nextPosition(), null, handler));
        }
    }

    /** The system call alone, which blocks if the file is not cached. */
    @Benchmark
    public void blockingChannel() throws IOException {
        try (FileChannel file = FileChannel.open(path)) {
            for (int i = 0; i < BLOCKS; i++) {
                file.read(into.clear(), nextPosition());
            }
        }
    }

    private long nextPosition() {
        position = (position + BLOCK) % (BLOCKS * BLOCK);
        return position;
    }
}
