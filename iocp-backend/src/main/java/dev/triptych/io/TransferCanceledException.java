package dev.triptych.io;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.OperationCanceledException;

/** A read or write was canceled, perhaps part-way. The buffer's position has advanced by the bytes that moved. */
public final class TransferCanceledException extends OperationCanceledException {
    private static final long serialVersionUID = 1;

    private final long bytesTransferred;

    public TransferCanceledException(CancellationToken token, long bytesTransferred) {
        super("The operation was canceled after " + bytesTransferred + " bytes.", token);
        this.bytesTransferred = bytesTransferred;
    }

    public long bytesTransferred() {
        return bytesTransferred;
    }
}
