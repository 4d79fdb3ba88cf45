package dev.triptych.io.iocp;

import java.net.SocketException;
import java.util.UUID;

/** The settings of a Winsock socket that are not socket options of the JDK's. */
record SocketControls(IocpDriver driver, long socket) {
    static final UUID ACCEPT_EX = UUID.fromString("b5367df1-cbac-11cf-95ca-00805f48a192");
    static final UUID CONNECT_EX = UUID.fromString("25a207b9-ddf3-4660-8ee9-76e58c74063e");

    static final int SO_PROTOCOL_INFOW = 0x2005;
    static final int XP1_IFS_HANDLES = 0x20000;
    static final int SIO_GET_EXTENSION_FUNCTION_POINTER = 0xc8000006;
    static final int SIO_TCP_INITIAL_RTO = 0x98000011;

    private static final int FIONBIO = 0x8004667e;
    private static final int PROTOCOL_INFO_SIZE = 628;
    private static final byte SKIP_PORT_ON_SUCCESS_AND_EVENT = 0x1 | 0x2;

    // The layout of the structure that a control is made in.
    private static final int OUT = 16;
    private static final int RETURNED = 24;

    /** This affects only the calls that are not overlapped. */
    void makeNonBlocking() throws SocketException {
        try (var argument = driver.memory().structure()) {
            argument.bytes.putInt(0, 1);
            driver.winsock.check(driver.winsock.ioctlsocket(socket, FIONBIO, argument.address));
        }
    }

    /** A layered provider without real file handles queues its packets whatever the mode, so it is left off for those. */
    boolean trySkipOnSuccess() {
        try (var info = driver.memory().borrow(PROTOCOL_INFO_SIZE + Integer.BYTES)) {
            info.bytes.putInt(PROTOCOL_INFO_SIZE, PROTOCOL_INFO_SIZE);
            return driver.winsock.getsockopt(
                                    socket,
                                    Winsock.SOL_SOCKET,
                                    SO_PROTOCOL_INFOW,
                                    info.address,
                                    info.address + PROTOCOL_INFO_SIZE)
                            == 0
                    && (info.bytes.getInt(0) & XP1_IFS_HANDLES) != 0
                    && driver.kernel.SetFileCompletionNotificationModes(socket, SKIP_PORT_ON_SUCCESS_AND_EVENT);
        }
    }

    /** Windows retries a refused connect for two seconds, which on loopback is pointless. It is fine if this fails. */
    void refuseWithoutRetrying() {
        try (var block = driver.memory().structure()) {
            short unspecifiedRoundTrip = -1;
            byte noRetransmissions = -2;
            block.bytes.putShort(0, unspecifiedRoundTrip).put(2, noRetransmissions);
            driver.winsock.WSAIoctl(
                    socket, SIO_TCP_INITIAL_RTO, block.address, 4, 0, 0, block.address + RETURNED, 0, 0);
        }
    }

    /** The address of a function of this socket's provider. */
    long extension(UUID id) throws SocketException {
        try (var block = driver.memory().structure()) {
            long high = id.getMostSignificantBits();
            block.bytes
                    .putInt(0, (int) (high >>> 32))
                    .putShort(4, (short) (high >>> 16))
                    .putShort(6, (short) high);
            block.bytes.putLong(8, Long.reverseBytes(id.getLeastSignificantBits()));
            driver.winsock.check(driver.winsock.WSAIoctl(
                    socket,
                    SIO_GET_EXTENSION_FUNCTION_POINTER,
                    block.address,
                    16,
                    block.address + OUT,
                    Long.BYTES,
                    block.address + RETURNED,
                    0,
                    0));
            return block.bytes.getLong(OUT);
        }
    }
}
