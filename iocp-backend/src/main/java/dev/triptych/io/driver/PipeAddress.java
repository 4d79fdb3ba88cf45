package dev.triptych.io.driver;

import java.net.SocketAddress;

/** A named pipe of Windows. Its ends behave enough like sockets that the engine treats them as such. */
public final class PipeAddress extends SocketAddress {
    private static final long serialVersionUID = 1;

    private final String name;
    private final boolean messages;
    private final boolean ownerOnly;

    public PipeAddress(String name, boolean messages, boolean ownerOnly) {
        this.name = name;
        this.messages = messages;
        this.ownerOnly = ownerOnly;
    }

    public boolean carriesMessages() {
        return messages;
    }

    public boolean isOwnerOnly() {
        return ownerOnly;
    }

    /** The path that Windows knows it by. */
    @Override
    public String toString() {
        return "\\\\.\\pipe\\" + name;
    }
}
