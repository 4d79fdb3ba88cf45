package dev.triptych.eap;

import dev.triptych.io.PipeHandle;
import dev.triptych.io.PipeSettings;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Connects to named pipes, any number at once. Thread and cancellation rules are those of {@link EapStream}. */
public final class EapPipeConnector extends AsyncComponent {
    private final EventSource<ResultEventArgs<EapPipe>> connectCompleted = new EventSource<>();
    private final PipeSettings settings;

    public EapPipeConnector() {
        this(PipeSettings.DEFAULT);
    }

    public EapPipeConnector(PipeSettings settings) {
        this.settings = Objects.requireNonNull(settings, "settings");
    }

    /** The result is the connection, which a handler must close. */
    public Event<ResultEventArgs<EapPipe>> connectCompleted() {
        return connectCompleted;
    }

    public void connectAsync(String name) {
        connectAsync(name, null);
    }

    /** See {@link PipeHandle#connect}. */
    public void connectAsync(String name, @Nullable Object userState) {
        start(PipeHandle.connect(name, settings).map(EapPipe::of), connectCompleted, userState);
    }
}
