package dev.triptych.io;

import dev.triptych.io.driver.Driver;
import dev.triptych.io.driver.FileEndpoint;
import dev.triptych.io.driver.FileMode;
import dev.triptych.io.driver.Request;
import dev.triptych.io.loop.IoLoop;
import dev.triptych.io.nio.NioDriver;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An open file. {@code ApmFile}, {@code EapFile} and {@code TapFile} are views of one.
 *
 * <p>As a stream it has one position, which reads and writes advance in the order they were started. Writes at a given
 * position, and flushes, take their turn in that same order. Reads at a given position run side by side, in no order.
 *
 * <p><b>Thread:</b> callable from any thread. Opening, closing and {@link #size} are plain system calls.
 *
 * <p><b>Cancellation:</b> a system call that has begun usually finishes, and its bytes count.
 */
public final class FileHandle extends Handle implements StreamHandle {
    /** Also the bound on staging memory for one file. */
    private static final int PARALLEL_READS = 8;

    private final FileEndpoint file;
    private final String name;
    private final boolean readable;
    private final boolean writable;
    private final boolean hasPositions;
    private final Transfers inOrder;
    private final List<Lane> lanes =
            Stream.generate(() -> new Lane(this)).limit(1 + PARALLEL_READS).toList();
    private final AtomicInteger readsStarted = new AtomicInteger();

    private FileHandle(
            Engine engine,
            FileEndpoint file,
            IoLoop loop,
            String name,
            boolean readable,
            boolean writable,
            Cursor cursor,
            boolean hasPositions) {
        super(engine, file, loop);
        this.file = file;
        this.name = name;
        this.readable = readable;
        this.writable = writable;
        this.hasPositions = hasPositions;
        this.inOrder = new Transfers(lanes.get(0), cursor);
    }

    public static FileHandle open(Path path, OpenOption... options) throws IOException {
        return open(Engine.shared(), path, options);
    }

    /** Opens a file with the options and exceptions of {@link FileChannel#open}. With no options it is only read. */
    public static FileHandle open(Engine engine, Path path, OpenOption... options) throws IOException {
        engine.requireOpen();
        FileMode mode = new FileMode(new HashSet<>(Arrays.asList(options)));
        if (Files.isDirectory(path)) {
            throw new FileSystemException(path.toString(), null, "Is a directory");
        }
        boolean hasPositions =
                !mode.has(StandardOpenOption.APPEND) && (Files.isRegularFile(path) || !Files.exists(path));
        Driver driver = engine.drivers.serving(path, mode);
        FileEndpoint file = driver.openFile(path, mode);
        Cursor cursor = hasPositions ? new Cursor(0) : Cursor.NONE;
        return engine.adopt(
                driver,
                file,
                loop -> new FileHandle(
                        engine, file, loop, "file " + path, mode.reads(), mode.writes(), cursor, hasPositions));
    }

    public static FileHandle adopt(FileChannel channel) throws IOException {
        return adopt(channel, Engine.shared());
    }

    /**
     * Takes over a channel, which is served by {@code nio}. As a stream it goes on from the channel's own position, or
     * appends if the channel does, so {@link #position} does not apply. Do not use the channel afterwards.
     */
    public static FileHandle adopt(FileChannel channel, Engine engine) throws IOException {
        engine.requireOpen();
        if (!channel.isOpen()) {
            throw new IllegalArgumentException(
                    "The channel is closed. Adopt it before that, and close the handle instead.");
        }
        FileEndpoint file = NioDriver.adopt(channel);
        return engine.adopt(
                engine.drivers.nio(),
                file,
                loop -> new FileHandle(engine, file, loop, "adopted file", true, true, Cursor.NONE, true));
    }

    @Override
    public Operation<Integer> read(ByteBuffer into) {
        return promptIfRegular(forReading(inOrder).read(into, false));
    }

    @Override
    public Operation<Integer> readExactly(ByteBuffer into) {
        return promptIfRegular(forReading(inOrder).read(into, true));
    }

    /** Reads at a position, which leaves the stream's alone. The result is the count, or -1 at or past the end. */
    public Operation<Integer> read(ByteBuffer into, long position) {
        Lane lane = lanes.get(1 + Math.floorMod(readsStarted.getAndIncrement(), PARALLEL_READS));
        return at(position, lane, transfers -> forReading(transfers).read(into, false));
    }

    @Override
    public Operation<Integer> write(ByteBuffer from) {
        return promptIfRegular(forWriting(inOrder).write(from));
    }

    @Override
    public Operation<Long> write(List<ByteBuffer> from) {
        return promptIfRegular(forWriting(inOrder).write(from));
    }

    /** Writes the whole buffer at a position, which leaves the stream's alone. */
    public Operation<Integer> write(ByteBuffer from, long position) {
        return at(position, inOrder.lane(), transfers -> forWriting(transfers).write(from));
    }

    /** Forces the writes before it, and the file's metadata, to the device. */
    public Operation<@Nullable Void> flush() {
        return LaneOperation.command(
                Request.Kind.FLUSH, null, forWriting(inOrder).lane());
    }

    public long size() throws IOException {
        requireOpen();
        return file.size();
    }

    /** Where the stream has got to. */
    public long position() {
        return ownCursor().position();
    }

    /** Moves the stream, which must have nothing pending. */
    public void setPosition(long position) {
        synchronized (inOrder.lane()) {
            if (!inOrder.lane().isIdle()) {
                throw new IllegalStateException(
                        "The " + this + " has an operation pending. Wait for it, or give each operation its position.");
            }
            ownCursor().moveTo(requirePosition(position));
        }
    }

    @Override
    public String toString() {
        return name;
    }

    @Override
    List<Lane> lanes() {
        return lanes;
    }

    private Operation<Integer> at(long position, Lane lane, Function<Transfers, Operation<Integer>> describe) {
        requirePosition(position);
        if (!hasPositions) {
            throw noPosition();
        }
        return promptIfRegular((token, completion) ->
                describe.apply(new Transfers(lane, new Cursor(position))).start(token, completion));
    }

    /** A call on a disk ends by itself. One on a terminal or a FIFO may not, and {@code nio} cannot cancel it. */
    @SuppressWarnings("UnnecessaryMethodReference") // it sheds the type
    private <T> Operation<T> promptIfRegular(PromptOperation<T> operation) {
        return inOrder.cursor() == Cursor.NONE ? operation::start : operation;
    }

    private Cursor ownCursor() {
        if (inOrder.cursor() == Cursor.NONE) {
            throw noPosition();
        }
        return inOrder.cursor();
    }

    private IllegalStateException noPosition() {
        return new IllegalStateException("The " + this
                + " is appended to, adopted or no regular file, so it has no position. Use it as a stream.");
    }

    private static long requirePosition(long position) {
        if (position < 0) {
            throw new IllegalArgumentException("A file has no position " + position + ". Pass zero or more.");
        }
        return position;
    }

    private Transfers forReading(Transfers transfers) {
        return requireAccess(readable, StandardOpenOption.READ, transfers);
    }

    private Transfers forWriting(Transfers transfers) {
        return requireAccess(writable, StandardOpenOption.WRITE, transfers);
    }

    private Transfers requireAccess(boolean allowed, StandardOpenOption needed, Transfers transfers) {
        if (!allowed) {
            throw new IllegalStateException("The " + this + " was not opened for that. Open it with " + needed + ".");
        }
        return transfers;
    }
}
