package dev.triptych.eap;

import dev.triptych.io.SocketHandle;
import dev.triptych.io.SocketSettings;
import java.net.SocketAddress;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes TCP or Unix-domain connections, any number at once. Thread and cancellation rules are those of {@link EapStream}. */
public final class EapConnector extends AsyncComponent {
    private final EventSource<ResultEventArgs<EapSocket>> connectCompleted = new EventSource<>();
    private final SocketSettings settings;

    public EapConnector() {
        this(SocketSettings.DEFAULT);
    }

    public EapConnector(SocketSettings settings) {
        this.settings = Objects.requireNonNull(settings, "settings");
    }

    /** The result is the connection, which a handler must close. */
    public Event<ResultEventArgs<EapSocket>> connectCompleted() {
        return connectCompleted;
    }

    public void connectAsync(SocketAddress remote) {
        connectAsync(remote, null);
    }

    /** See {@link SocketHandle#connect}. */
    public void connectAsync(SocketAddress remote, @Nullable Object userState) {
        start(SocketHandle.connect(remote, settings).map(EapSocket::of), connectCompleted, userState);
    }
}
