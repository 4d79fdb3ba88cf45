package starter;

import static dev.triptych.tap.Async.await;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.triptych.adapters.Callbacks;
import dev.triptych.tap.TapListener;
import dev.triptych.tap.TapSocket;
import dev.triptych.tap.Task;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.function.Consumer;

/** A client sends a word over a socket, and a server answers with what a callback API makes of it. */
public final class Shout {
    private Shout() {}

    public static void main(String[] args) throws IOException {
        try (var listener = TapListener.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
            Task<Void> server = serveOnce(listener);
            System.out.println(ask(listener.localAddress(), "hello").join());
            server.join();
        }
    }

    private static Task<String> ask(SocketAddress server, String word) {
        try (var socket = await(TapSocket.connectAsync(server))) {
            await(socket.writeAsync(UTF_8.encode(word)));
            await(socket.shutdownOutputAsync());
            return Task.fromResult(await(readToEnd(socket)));
        }
    }

    private static Task<Void> serveOnce(TapListener listener) {
        try (var socket = await(listener.acceptAsync())) {
            String word = await(readToEnd(socket));
            String answer = await(Callbacks.<String>fromCallback(sink -> legacyShout(word, sink::success)));
            await(socket.writeAsync(UTF_8.encode(answer)));
            return Task.completedTask();
        }
    }

    private static Task<String> readToEnd(TapSocket socket) {
        ByteBuffer buffer = ByteBuffer.allocate(1024);
        while (await(socket.readAsync(buffer)) > 0) {
            if (!buffer.hasRemaining()) {
                return Task.fromException(new IOException("A word must be shorter than 1,024 bytes."));
            }
        }
        return Task.fromResult(UTF_8.decode(buffer.flip()).toString());
    }

    /** Stands for any API that answers through a callback. */
    private static void legacyShout(String word, Consumer<String> callback) {
        new Thread(() -> callback.accept(word.toUpperCase(Locale.ROOT) + "!")).start();
    }
}
