package dev.triptych.io;

import dev.triptych.io.driver.PipeAddress;
import java.net.SocketAddress;
import java.net.UnixDomainSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a named pipe listens or connects. Start from {@link #DEFAULT}.
 *
 * @param engine the engine to use, or null for the shared one
 * @param messages whether each write is a message that readers can tell from the next. Only Windows has that
 * @param ownerOnly whether a listener lets only its own user connect
 * @param serverWait how long a client keeps trying while there is no server. With zero it fails at once
 */
public record PipeSettings(@Nullable Engine engine, boolean messages, boolean ownerOnly, Duration serverWait) {
    public static final PipeSettings DEFAULT = new PipeSettings(null, false, true, Duration.ZERO);

    /** A path of a Unix-domain socket holds 103 bytes on macOS, and a private draft needs 7 of them. */
    private static final int MAX_PATH_BYTES =
            Drivers.WINDOWS ? 256 : System.getProperty("os.name", "").equals("Linux") ? 99 : 95;

    public PipeSettings withEngine(Engine engine) {
        return new PipeSettings(engine, messages, ownerOnly, serverWait);
    }

    public PipeSettings withMessages() {
        return new PipeSettings(engine, true, ownerOnly, serverWait);
    }

    /** Lets other users connect: on Windows any who has signed in, and elsewhere whoever the umask allows. */
    public PipeSettings withOtherUsers() {
        return new PipeSettings(engine, messages, false, serverWait);
    }

    public PipeSettings withServerWait(Duration serverWait) {
        return new PipeSettings(engine, messages, ownerOnly, serverWait);
    }

    SocketSettings forSocket() {
        SocketSettings socket = engine == null ? SocketSettings.DEFAULT : SocketSettings.DEFAULT.withEngine(engine);
        return serverWait.isZero() ? socket : socket.withConnectTimeout(serverWait);
    }

    /** Where a pipe of this name is. Away from Windows, that is where .NET puts it. */
    SocketAddress addressOf(String name, boolean listening) {
        boolean isPath = !Drivers.WINDOWS && name.startsWith("/");
        if (name.isEmpty()
                || name.equalsIgnoreCase("anonymous")
                || name.contains("\0")
                || (!isPath && name.matches(Drivers.WINDOWS ? "(?s).*[/\\\\].*" : "(?s).*/.*"))) {
            throw new IllegalArgumentException(
                    "A pipe cannot be named '" + name + "'. Use a plain name without slashes, other than 'anonymous'.");
        }
        if (messages && !Drivers.WINDOWS) {
            throw new UnsupportedOperationException(
                    "Only Windows has pipes of messages. Put a length before each instead.");
        }
        String folder = Optional.ofNullable(System.getenv("TMPDIR"))
                .filter(set -> !set.isEmpty())
                .orElse("/tmp");
        SocketAddress address = Drivers.WINDOWS
                ? new PipeAddress(name, messages, ownerOnly)
                : UnixDomainSocketAddress.of(isPath ? Path.of(name) : Path.of(folder, "CoreFxPipe_" + name));
        int limit = MAX_PATH_BYTES + (Drivers.WINDOWS || (listening && ownerOnly) ? 0 : 7);
        if (address.toString().getBytes(StandardCharsets.UTF_8).length > limit) {
            throw new IllegalArgumentException(
                    "The pipe's path " + address + " is longer than " + limit + " bytes. Use a shorter name.");
        }
        return address;
    }
}
