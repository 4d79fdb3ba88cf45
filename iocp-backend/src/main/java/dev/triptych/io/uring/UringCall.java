package dev.triptych.io.uring;

import dev.triptych.io.driver.FileEndpoint;
import dev.triptych.io.driver.Request;
import dev.triptych.io.natives.Call;
import dev.triptych.io.natives.NativeEndpoint;

/** A call with the submission entry that it needs next. The reaper's queue publishes the entry's fields. */
final class UringCall extends Call {
    /** In place of an error code: the kernel has not seen the call yet, and it is worth making directly once more. */
    static final int NOT_SUBMITTED = -1;

    final boolean isOnFile;

    /** Whether this reads a socket, and so can take {@link #NOT_SUBMITTED}. */
    final boolean readsSocket;

    int opcode;
    int descriptor;
    long offset;
    long address;
    int length;
    int flags;

    /** Its place in the reaper's table while the kernel has it. The reaper's alone. */
    int slot = -1;

    UringCall(NativeEndpoint<UringCall> endpoint, Request request) {
        super(endpoint, request);
        isOnFile = endpoint instanceof FileEndpoint;
        readsSocket = !isOnFile && (request.kind() == Request.Kind.READ || request.kind() == Request.Kind.RECEIVE);
    }

    UringCall as(int opcode, long descriptor, int flags) {
        this.opcode = opcode;
        this.descriptor = (int) descriptor;
        this.flags = flags;
        offset = 0;
        address = 0;
        length = 0;
        return this;
    }

    UringCall withBuffer(long offset) {
        this.offset = offset;
        address = expose();
        length = request.buffer().remaining();
        return this;
    }

    /** The kernel stopped it without doing anything. It also does so when the thread that submitted it ends. */
    static boolean wasStopped(int error) {
        return error == Libc.ECANCELED || error == Libc.EINTR;
    }
}
