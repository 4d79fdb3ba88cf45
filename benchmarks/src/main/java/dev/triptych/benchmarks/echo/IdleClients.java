package dev.triptych.benchmarks.echo;

import dev.triptych.benchmarks.process.Jvm;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;

/** Opens connections on loopback and holds them until its parent ends it, or is gone. Arguments: {@code PORT COUNT}. */
public final class IdleClients {
    private IdleClients() {}

    static Process start(SocketAddress server, int count) throws IOException {
        return Jvm.start(Jvm.command(
                IdleClients.class, Integer.toString(((InetSocketAddress) server).getPort()), Integer.toString(count)));
    }

    public static void main(String[] args) throws IOException {
        List<SocketChannel> held = new ArrayList<>();
        while (held.size() < Integer.parseInt(args[1])) {
            held.add(SocketChannel.open(
                    new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(args[0]))));
        }
        System.in.transferTo(OutputStream.nullOutputStream());
    }
}
