package dev.triptych.io.uring;

import static dev.triptych.io.uring.Libc.C;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DSYNC;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import com.sun.jna.Platform;
import dev.triptych.io.driver.FileEndpoint;
import dev.triptych.io.driver.FileMode;
import dev.triptych.io.driver.Reaper;
import dev.triptych.io.driver.Request;
import dev.triptych.io.natives.FileErrors;
import dev.triptych.io.natives.NativeEndpoint;
import dev.triptych.io.natives.NativeMemory;
import dev.triptych.io.natives.PathBytes;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A file. A read of cached bytes is made directly, and everything else goes through the ring. */
final class UringFile extends NativeEndpoint<UringCall> implements FileEndpoint {
    private static final int AT_FDCWD = -100;
    private static final int O_NOCTTY = 0x100;
    private static final Map<StandardOpenOption, Integer> FLAGS = Map.of(
            CREATE,
            0x40,
            CREATE_NEW,
            0x40 | 0x80,
            TRUNCATE_EXISTING,
            0x200,
            APPEND,
            0x400,
            DSYNC,
            0x1000,
            SYNC,
            0x101000);
    private static final int READ_WRITE_FOR_ALL = 0b110_110_110;
    private static final int SEEK_END = 2;
    private static final int SYS_PREADV2 = Platform.isARM() ? 286 : 327;
    private static final int RWF_NOWAIT = 8;

    private final int fd;

    /** For direct reads, which the lock keeps apart. */
    private final NativeMemory.Block vector;

    private @Nullable UringReaper reaper;

    private UringFile(UringDriver driver, int fd) {
        super(driver);
        this.fd = fd;
        this.vector = driver.memory().structure();
    }

    static UringFile open(UringDriver driver, Path file, FileMode mode) throws IOException {
        int flags = Libc.CLOEXEC | O_NOCTTY | (!mode.writes() ? 0 : mode.reads() ? 2 : 1);
        for (var flag : FLAGS.entrySet()) {
            flags |= mode.has(flag.getKey()) ? flag.getValue() : 0;
        }
        byte[] path = PathBytes.of(file);
        while (true) {
            int fd = C.openat(AT_FDCWD, Arrays.copyOf(path, path.length + 1), flags, READ_WRITE_FOR_ALL);
            int error = C.lastError();
            if (fd >= 0) {
                return new UringFile(driver, fd);
            }
            if (error != Libc.EINTR) {
                throw FileErrors.of(
                        file, error == Libc.ENOENT, error == Libc.EEXIST, error == Libc.EACCES, C.strerror(error));
            }
        }
    }

    @Override
    public synchronized void attach(Reaper reaper) {
        this.reaper = (UringReaper) reaper;
    }

    @Override
    protected UringCall newCall(Request request) {
        return new UringCall(this, request);
    }

    @Override
    protected boolean begin(UringCall call) {
        Request request = call.request;
        UringReaper ring = Objects.requireNonNull(reaper);
        return switch (request.kind()) {
            case READ ->
                tryCachedRead(call) || ring.submit(call.as(Ring.OP_READ, fd, 0).withBuffer(request.position()));
            case WRITE -> ring.submit(call.as(Ring.OP_WRITE, fd, 0).withBuffer(request.position()));
            default -> ring.submit(call.as(Ring.OP_FSYNC, fd, 0));
        };
    }

    /** Only bytes are believed: some kernels answer 0 here before the end, and some file systems refuse the flag. */
    private boolean tryCachedRead(UringCall call) {
        long position = call.request.position();
        if (position == Request.NO_POSITION) {
            return false;
        }
        vector.bytes.putLong(0, call.expose()).putLong(8, call.request.buffer().remaining());
        long count = C.syscall(SYS_PREADV2, fd, vector.address, 1, position, 0, RWF_NOWAIT);
        return count > 0 && call.transferred((int) count);
    }

    @Override
    protected boolean resume(UringCall call, int error, int count) throws IOException {
        if (UringCall.wasStopped(error)) {
            return again(call);
        }
        if (error != 0) {
            throw new IOException(C.strerror(error));
        }
        return call.opcode == Ring.OP_FSYNC || call.transferred(count);
    }

    @Override
    protected void interrupt(UringCall call) {
        Objects.requireNonNull(reaper).cancel(call);
    }

    /** The descriptor's own position is free to move: a file with a size is read and written by position. */
    @Override
    public synchronized long size() throws IOException {
        requireOpen();
        return Ring.check("lseek", C.lseek(fd, 0, SEEK_END));
    }

    @Override
    protected void releaseDescriptor() {
        C.close(fd);
        vector.close();
    }
}
