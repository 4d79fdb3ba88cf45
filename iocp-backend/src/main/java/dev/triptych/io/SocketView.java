package dev.triptych.io;

import java.net.SocketAddress;

/** What the views of a connection have in common, whatever their pattern. */
public interface SocketView extends HandleView {
    @Override
    SocketHandle handle();

    default SocketAddress remoteAddress() {
        return handle().remoteAddress();
    }
}
