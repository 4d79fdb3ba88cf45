package dev.triptych.io.iocp;

import dev.triptych.io.driver.Request;
import dev.triptych.io.natives.Call;
import dev.triptych.io.natives.NativeEndpoint;
import dev.triptych.io.natives.NativeSocket;
import org.jspecify.annotations.Nullable;

/** A call whose structure begins with its OVERLAPPED. */
final class IocpCall extends Call {
    /** Where the rest of the structure is free for the call's own use. */
    static final int AFTER_OVERLAPPED = 32;

    /** The socket that AcceptEx is to fill. */
    NativeSocket.@Nullable Opened accepting;

    /** Whether the system was asked only to say when there is something to read. */
    boolean awaitsReadiness;

    IocpCall(NativeEndpoint<IocpCall> endpoint, Request request) {
        super(endpoint, request);
    }

    long overlapped() {
        return structure().address;
    }

    /** The byte count of a call that finished inside its function. */
    int immediateCount() {
        return (int) structure().bytes.getLong(8);
    }
}
