package dev.triptych.io;

import java.nio.channels.AsynchronousCloseException;

/** An operation was pending when its handle or engine was closed. */
public final class HandleClosedException extends AsynchronousCloseException {
    private static final long serialVersionUID = 1;

    private final String handle;

    HandleClosedException(String handle) {
        this.handle = handle;
    }

    @Override
    public String getMessage() {
        return "The " + handle + " was closed while this operation was pending. To let it finish, wait for it before"
                + " closing.";
    }
}
