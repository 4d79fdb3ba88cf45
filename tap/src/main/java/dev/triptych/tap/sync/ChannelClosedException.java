package dev.triptych.tap.sync;

import org.jspecify.annotations.Nullable;

/** A channel is completed, so it takes no more items, or has none left. The cause is the error it was completed with. */
public final class ChannelClosedException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    ChannelClosedException(@Nullable Throwable cause) {
        super(
                "The channel is completed. To stop without an exception, loop on waitToReadAsync or waitToWriteAsync.",
                cause);
    }
}
