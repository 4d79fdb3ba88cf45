package dev.triptych.io.driver;

public enum SocketKind {
    STREAM,
    LISTENER,
    DATAGRAM
}
