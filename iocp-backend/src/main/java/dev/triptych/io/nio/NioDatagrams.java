package dev.triptych.io.nio;

import dev.triptych.io.driver.Request;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;

/** A UDP socket. */
final class NioDatagrams extends NioEndpoint<DatagramChannel> {
    NioDatagrams(DatagramChannel channel) throws IOException {
        super(channel);
    }

    @Override
    boolean attempt(Request request, boolean ready) throws IOException {
        if (request.kind() == Request.Kind.SEND) {
            boolean empty = !request.buffer().hasRemaining();
            request.succeed(channel.send(request.buffer(), request.address()));
            return empty || request.count() > 0;
        }
        // The JDK cuts a datagram to its buffer without a word, so this one is large enough for any.
        ByteBuffer whole = reaper().datagramBuffer();
        synchronized (whole) {
            SocketAddress sender = channel.receive(whole.clear());
            if (sender != null) {
                request.received(whole.flip(), sender);
            }
            return sender != null;
        }
    }
}
