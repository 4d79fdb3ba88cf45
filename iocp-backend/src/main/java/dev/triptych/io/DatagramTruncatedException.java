package dev.triptych.io;

import java.net.SocketAddress;
import java.net.SocketException;

/** A datagram was longer than the room in the buffer, which holds its first bytes. The rest is gone. */
public final class DatagramTruncatedException extends SocketException {
    private static final long serialVersionUID = 1;

    private final int length;
    private final SocketAddress sender;

    DatagramTruncatedException(int length, int room, SocketAddress sender) {
        super("A datagram of " + length + " bytes from " + sender + " did not fit in " + room
                + ". Receive into a larger buffer.");
        this.length = length;
        this.sender = sender;
    }

    /** The whole datagram's. */
    public int length() {
        return length;
    }

    public SocketAddress sender() {
        return sender;
    }
}
