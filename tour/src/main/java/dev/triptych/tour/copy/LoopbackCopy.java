package dev.triptych.tour.copy;

import dev.triptych.io.FileHandle;
import dev.triptych.io.ListenerHandle;
import dev.triptych.io.SocketHandle;
import dev.triptych.io.SocketSettings;
import dev.triptych.io.StreamHandle;
import dev.triptych.tap.Task;
import dev.triptych.tour.files.FileException;
import dev.triptych.tour.files.TargetFile;
import dev.triptych.tour.patterns.Transport;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongConsumer;

/** Sends a file through a loopback connection into another file. */
public final class LoopbackCopy {
    private final Transport transport;
    private final int bufferSize;

    public LoopbackCopy(Transport transport, int bufferSize) {
        this.transport = transport;
        this.bufferSize = bufferSize;
    }

    /**
     * Blocks until the copy is done, and returns the number of bytes.
     *
     * @param onWritten is told the size of each piece that reaches the target
     */
    public long copy(Path source, Path target, LongConsumer onWritten) throws IOException {
        try (WatchedFile in = new WatchedFile(openSource(source, target), source, onWritten);
                TargetFile out = TargetFile.open(target)) {
            long bytes = throughLoopback(in, new WatchedFile(out.file(), target, onWritten));
            out.commit();
            return bytes;
        }
    }

    private static FileHandle openSource(Path source, Path target) throws FileException {
        if (Files.isDirectory(source)) {
            throw new FileException("cannot read " + source + ": it is a folder. Name a file.");
        }
        try {
            if (!Files.exists(source) || !Files.exists(target) || !Files.isSameFile(source, target)) {
                return FileHandle.open(source);
            }
        } catch (IOException e) {
            throw FileException.cannot("read", source, e);
        }
        throw new FileException(source + " and " + target + " are the same file. Name another target.");
    }

    private long throughLoopback(StreamHandle in, StreamHandle out) throws IOException {
        SocketAddress anyPort = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        try (ListenerHandle listener = ListenerHandle.bind(anyPort, SocketSettings.DEFAULT);
                SocketHandle sender = transport.connect(listener.localAddress()).join(IOException.class);
                SocketHandle receiver = transport.accept(listener).join(IOException.class)) {
            if (!receiver.remoteAddress().equals(sender.localAddress())) {
                throw new FileException("another program connected to the copy's port first. Try again.");
            }
            Task<?> sent = transport.pump(in, sender, buffer()).flatMap(count -> transport.shutdownOutput(sender));
            Task<Long> received = transport.pump(receiver, out, buffer());

            // The side that fails first has the cause. Leaving then closes the sockets, which ends the other side.
            Task<?> first = Task.whenAny(sent, received).join();
            Task<?> second = first == sent ? received : sent;
            second.continueWithVoid(Task::exception); // its failure is only an echo of the first, and not worth a log
            first.join(IOException.class);
            second.join(IOException.class);
            return received.join();
        }
    }

    private ByteBuffer buffer() {
        return ByteBuffer.allocateDirect(bufferSize);
    }
}
