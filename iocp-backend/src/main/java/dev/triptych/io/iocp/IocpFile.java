package dev.triptych.io.iocp;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DSYNC;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import com.sun.jna.WString;
import dev.triptych.core.ThreadPool;
import dev.triptych.io.driver.FileEndpoint;
import dev.triptych.io.driver.FileMode;
import dev.triptych.io.driver.Reaper;
import dev.triptych.io.driver.Request;
import dev.triptych.io.natives.FileErrors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.LongToIntFunction;

/** An overlapped file. A flush, and a write that makes a file longer, block their caller, so both start on the pool. */
final class IocpFile extends IocpHandle implements FileEndpoint {
    private static final int SHARE_READ_WRITE_DELETE = 7;
    private static final int DISPOSITION_CREATE_NEW = 1;
    private static final int DISPOSITION_OPEN_ALWAYS = 4;
    private static final int FILE_FLAG_WRITE_THROUGH = 0x80000000;
    private static final int LONGEST_PLAIN_PATH = 247;

    private IocpFile(IocpDriver driver, long handle) {
        super(driver, handle);
    }

    static IocpFile open(IocpDriver driver, Path file, FileMode mode) throws IOException {
        Kernel32 kernel = driver.kernel;
        int access = (mode.reads() ? Kernel32.GENERIC_READ : 0) | (mode.writes() ? Kernel32.GENERIC_WRITE : 0);
        int disposition = mode.has(CREATE_NEW)
                ? DISPOSITION_CREATE_NEW
                : mode.has(CREATE) ? DISPOSITION_OPEN_ALWAYS : Kernel32.OPEN_EXISTING;
        int flags = Kernel32.FILE_FLAG_OVERLAPPED | (mode.has(SYNC) || mode.has(DSYNC) ? FILE_FLAG_WRITE_THROUGH : 0);
        long handle = kernel.CreateFileW(
                new WString(nameOf(file)), access, SHARE_READ_WRITE_DELETE, 0, disposition, flags, 0);
        boolean opened = handle != Kernel32.INVALID_HANDLE;
        int error = kernel.errorUnless(opened && (!mode.has(TRUNCATE_EXISTING) || kernel.SetEndOfFile(handle)));
        if (error == 0) {
            return new IocpFile(driver, handle);
        }
        if (opened) {
            kernel.CloseHandle(handle);
        }
        boolean missing = error == Kernel32.ERROR_FILE_NOT_FOUND || error == Kernel32.ERROR_PATH_NOT_FOUND;
        throw FileErrors.of(
                file,
                missing,
                error == Kernel32.ERROR_FILE_EXISTS,
                error == Kernel32.ERROR_ACCESS_DENIED,
                kernel.message(error));
    }

    @Override
    public synchronized void attach(Reaper reaper) throws IOException {
        super.attach(reaper);
        reaper().associate(handle);
    }

    /** A long path needs the prefix that turns off Windows's own parsing. */
    private static String nameOf(Path file) {
        String name = file.toAbsolutePath().toString();
        if (name.length() <= LONGEST_PLAIN_PATH) {
            return name;
        }
        name = file.toAbsolutePath().normalize().toString();
        return name.startsWith("\\\\") ? "\\\\?\\UNC" + name.substring(1) : "\\\\?\\" + name;
    }

    /** No position is all ones, which Windows takes as the end of the file. */
    @Override
    protected boolean begin(IocpCall call) throws IOException {
        Request request = call.request;
        if (request.kind() == Request.Kind.READ) {
            return issue(call, request.position(), transfer(call));
        }
        long file = handle;
        boolean flushes = request.kind() == Request.Kind.FLUSH;
        LongToIntFunction function =
                flushes ? overlapped -> kernel.errorUnless(kernel.FlushFileBuffers(file)) : transfer(call);
        IocpReaper port = reaper();
        long overlapped = port.expect(call, request.position());
        ThreadPool.unsafeQueueUserWorkItem(() -> {
            int error = function.applyAsInt(overlapped);
            if (flushes || (error != 0 && error != Kernel32.ERROR_IO_PENDING)) {
                port.post(overlapped, error);
            }
        });
        return false;
    }

    @Override
    protected boolean resume(IocpCall call, int error, int count) throws IOException {
        return switch (error) {
            case 0, Kernel32.ERROR_HANDLE_EOF -> call.request.kind() == Request.Kind.FLUSH || call.transferred(count);
            case Kernel32.ERROR_OPERATION_ABORTED -> aborted(call);
            default -> throw new IOException(kernel.message(error));
        };
    }

    @Override
    public synchronized long size() throws IOException {
        requireOpen();
        try (var size = memory().structure()) {
            if (!kernel.GetFileSizeEx(handle, size.address)) {
                throw new IOException(kernel.message(kernel.lastError()));
            }
            return size.bytes.getLong(0);
        }
    }
}
