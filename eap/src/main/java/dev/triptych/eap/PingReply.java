package dev.triptych.eap;

import java.net.SocketAddress;
import java.time.Duration;

/**
 * What a {@link Ping} found.
 *
 * @param address where the probe was sent
 * @param roundtripTime from the start of the probe, with any name look-up, to its end
 */
public record PingReply(Status status, SocketAddress address, Duration roundtripTime) {
    public enum Status {
        /** The port accepted a connection. */
        SUCCESS,
        /** The connection was refused, so the host is usually up but nothing listens there. */
        DESTINATION_PORT_UNREACHABLE,
        /** There is no route to the host. */
        DESTINATION_HOST_UNREACHABLE,
        TIMED_OUT
    }
}
