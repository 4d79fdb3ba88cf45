package dev.triptych.io;

import dev.triptych.core.CancellationToken;
import dev.triptych.io.driver.Request;
import java.net.SocketAddress;
import org.jspecify.annotations.Nullable;

/** An operation of one system call and no result: a connect or a half-close. */
final class Command extends LaneOperation<@Nullable Void> {
    private final Request.Kind kind;
    private final @Nullable SocketAddress address;

    Command(
            Request.Kind kind,
            @Nullable SocketAddress address,
            Lane lane,
            CancellationToken token,
            Completion<? super @Nullable Void> completion) {
        super(lane, token, completion);
        this.kind = kind;
        this.address = address;
    }

    @Override
    boolean prepare(Request request) {
        request.prepare(kind, address);
        return true;
    }

    @Override
    boolean absorb(Request request) {
        return true;
    }
}
