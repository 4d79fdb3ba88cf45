package dev.triptych.io;

import java.net.SocketAddress;

/** A datagram that was received: how many bytes it put in the buffer, and who sent it. */
public record Datagram(int length, SocketAddress sender) {}
