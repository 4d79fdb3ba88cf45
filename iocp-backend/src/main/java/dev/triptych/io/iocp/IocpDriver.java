package dev.triptych.io.iocp;

import dev.triptych.io.driver.Driver;
import dev.triptych.io.driver.FileEndpoint;
import dev.triptych.io.driver.FileMode;
import dev.triptych.io.driver.PipeAddress;
import dev.triptych.io.driver.Reaper;
import dev.triptych.io.driver.SocketEndpoint;
import dev.triptych.io.driver.SocketKind;
import dev.triptych.io.natives.NativeDriver;
import dev.triptych.io.natives.NativeSocket;
import java.io.IOException;
import java.net.SocketAddress;
import java.net.UnixDomainSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Windows's I/O completion ports, through JNA. */
public final class IocpDriver extends NativeDriver {
    final Kernel32 kernel;
    final Winsock winsock;

    IocpDriver(Kernel32 kernel, Winsock winsock) {
        this.kernel = kernel;
        this.winsock = winsock;
    }

    public static Driver load() throws IOException {
        return Loaded.newDriver();
    }

    @Override
    public String name() {
        return "iocp";
    }

    @Override
    public Reaper openReaper() throws IOException {
        return new IocpReaper(kernel, memory());
    }

    @Override
    public boolean serves(SocketAddress address) {
        return !(address instanceof UnixDomainSocketAddress);
    }

    @Override
    public SocketEndpoint openSocket(SocketKind kind, SocketAddress address) throws IOException {
        return address instanceof PipeAddress pipe
                ? new IocpPipe(this, pipe, kind == SocketKind.LISTENER)
                : new IocpSocket(this, NativeSocket.open(winsock, memory(), kind, address), kind);
    }

    /** Not every device takes overlapped calls. */
    @Override
    public boolean serves(Path file, FileMode mode) {
        return mode.isCommon(file) && (Files.isRegularFile(file) || Files.notExists(file));
    }

    @Override
    public FileEndpoint openFile(Path file, FileMode mode) throws IOException {
        return IocpFile.open(this, file, mode);
    }

    /** Binds the libraries once for the process. */
    private static final class Loaded {
        private static @Nullable Kernel32 kernel;
        private static @Nullable Winsock winsock;

        static synchronized Driver newDriver() throws IOException {
            if (kernel == null || winsock == null) {
                kernel = Kernel32.load();
                winsock = Winsock.load(kernel);
            }
            return new IocpDriver(kernel, winsock);
        }
    }
}
