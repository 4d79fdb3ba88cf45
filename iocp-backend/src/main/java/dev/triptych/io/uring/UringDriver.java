package dev.triptych.io.uring;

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
import java.nio.file.Path;

/** Linux's io_uring, through JNA. */
public final class UringDriver extends NativeDriver {
    private final int submissions;
    private final int completions;

    /** Fails, with the reason, unless a ring with queues of these sizes can be set up and does all that is needed. */
    public UringDriver(int submissions, int completions) throws IOException {
        this.submissions = submissions;
        this.completions = completions;
        try (Ring trial = new Ring(memory(), submissions, completions)) {
            trial.enter(false);
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    public static Driver load() throws IOException {
        return new UringDriver(256, 4096);
    }

    @Override
    public String name() {
        return "uring";
    }

    @Override
    public Reaper openReaper() throws IOException {
        return new UringReaper(memory(), submissions, completions);
    }

    @Override
    public boolean serves(SocketAddress address) {
        return !(address instanceof PipeAddress);
    }

    @Override
    public SocketEndpoint openSocket(SocketKind kind, SocketAddress address) throws IOException {
        return new UringSocket(this, NativeSocket.open(Libc.C, memory(), kind, address), kind);
    }

    @Override
    public boolean serves(Path file, FileMode mode) {
        return mode.isCommon(file);
    }

    @Override
    public FileEndpoint openFile(Path file, FileMode mode) throws IOException {
        return UringFile.open(this, file, mode);
    }
}
