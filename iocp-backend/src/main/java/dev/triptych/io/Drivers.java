package dev.triptych.io;

import dev.triptych.io.driver.Driver;
import dev.triptych.io.driver.FileMode;
import dev.triptych.io.driver.PipeAddress;
import dev.triptych.io.iocp.IocpDriver;
import dev.triptych.io.nio.NioDriver;
import dev.triptych.io.uring.UringDriver;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** An engine's drivers: the one that was chosen, and others for what that one cannot serve. */
final class Drivers {
    static final String PROPERTY = "triptych.engine";
    static final boolean WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

    private static final boolean LINUX = System.getProperty("os.name", "").equals("Linux");
    private static final boolean KNOWN_PROCESSOR =
            Set.of("amd64", "x86_64", "aarch64").contains(System.getProperty("os.arch", ""));

    private final Driver main;
    private final String reason;
    private final Map<String, Driver> started = new ConcurrentHashMap<>();

    Drivers(Driver main, String reason) {
        this.main = main;
        this.reason = reason;
        started.put(main.name(), main);
    }

    static Drivers choose(@Nullable String setting) {
        String name = setting != null ? setting : System.getProperty(PROPERTY, "auto");
        String source = setting != null ? "the engine's settings" : "the property " + PROPERTY;
        if (name.equals("auto")) {
            return best();
        }
        try {
            return new Drivers(start(name), "It was named by " + source + ".");
        } catch (IOException e) {
            throw new IllegalStateException(
                    "The driver '" + name + "', named by " + source + ", cannot start: " + e.getMessage()
                            + ". Use auto, which falls back to nio.",
                    e);
        }
    }

    private static Drivers best() {
        if (!WINDOWS && !LINUX) {
            return new Drivers(new NioDriver(), "There is no native driver for " + System.getProperty("os.name") + ".");
        }
        String name = WINDOWS ? "iocp" : "uring";
        try {
            return new Drivers(start(name), "It is this system's own completion mechanism, and it started.");
        } catch (IOException e) {
            return new Drivers(new NioDriver(), "The driver " + name + " cannot start: " + e.getMessage() + ".");
        }
    }

    private static Driver start(String name) throws IOException {
        try {
            return switch (name) {
                case "nio" -> new NioDriver();
                case "uring" -> LINUX && KNOWN_PROCESSOR ? UringDriver.load() : unavailable("Linux");
                case "iocp" -> WINDOWS && KNOWN_PROCESSOR ? IocpDriver.load() : unavailable("Windows");
                default -> throw new IOException("there is no such driver; there are iocp, uring and nio");
            };
        } catch (LinkageError | IllegalCallerException | SecurityException e) {
            throw new IOException(
                    "JNA cannot load (" + e.toString().lines().findFirst().orElse("") + ")", e);
        }
    }

    private static Driver unavailable(String system) throws IOException {
        throw new IOException("it needs " + system + " on x86-64 or AArch64");
    }

    Driver main() {
        return main;
    }

    String reason() {
        return reason;
    }

    Collection<Driver> all() {
        return started.values();
    }

    Driver nio() {
        return started.computeIfAbsent("nio", name -> new NioDriver());
    }

    /** Only {@code iocp} has Windows's pipes, and only {@code nio} its Unix-domain sockets. */
    synchronized Driver serving(SocketAddress address) throws IOException {
        if (main.serves(address)) {
            return main;
        }
        if (!(address instanceof PipeAddress)) {
            return nio();
        }
        Driver iocp = started.get("iocp");
        if (iocp == null) {
            iocp = start("iocp");
            started.put("iocp", iocp);
        }
        return iocp;
    }

    Driver serving(Path file, FileMode mode) {
        return main.serves(file, mode) ? main : nio();
    }

    void close() {
        all().forEach(Driver::close);
    }
}
