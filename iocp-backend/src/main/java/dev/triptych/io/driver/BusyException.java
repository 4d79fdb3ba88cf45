package dev.triptych.io.driver;

import java.net.ConnectException;

/** A server is there, and has no room for another connection just now. Trying again may work. */
public final class BusyException extends ConnectException {
    private static final long serialVersionUID = 1;

    public BusyException() {
        super("The server is accepting no more connections for now");
    }
}
