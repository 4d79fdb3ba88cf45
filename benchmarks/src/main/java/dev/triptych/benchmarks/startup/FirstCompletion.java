package dev.triptych.benchmarks.startup;

import dev.triptych.tap.TapListener;
import dev.triptych.tap.TapSocket;
import dev.triptych.tap.Task;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.channels.AsynchronousServerSocketChannel;
import java.nio.channels.AsynchronousSocketChannel;
import java.util.concurrent.CompletableFuture;

/** A whole program that waits for one completion, of the kind that its argument names. */
public final class FirstCompletion {
    private FirstCompletion() {}

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "future" -> CompletableFuture.supplyAsync(() -> 1).join();
            case "task" -> Task.run(() -> 1).join();
            case "channel" -> {
                var listener = AsynchronousServerSocketChannel.open().bind(anyPort());
                AsynchronousSocketChannel.open()
                        .connect(listener.getLocalAddress())
                        .get();
            }
            default ->
                TapSocket.connectAsync(TapListener.bind(anyPort()).localAddress())
                        .join();
        }
        System.out.println("done");
    }

    private static SocketAddress anyPort() {
        return new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    }
}
