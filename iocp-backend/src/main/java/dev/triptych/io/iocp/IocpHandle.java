package dev.triptych.io.iocp;

import static dev.triptych.io.iocp.Kernel32.ERROR_IO_PENDING;

import dev.triptych.io.driver.Reaper;
import dev.triptych.io.driver.Request;
import dev.triptych.io.natives.NativeEndpoint;
import java.io.IOException;
import java.util.Objects;
import java.util.function.LongToIntFunction;
import org.jspecify.annotations.Nullable;

/** What files and pipes share. Skip-on-success stays off for both, so every call that starts ends in a packet. */
abstract class IocpHandle extends NativeEndpoint<IocpCall> {
    final IocpDriver driver;
    final Kernel32 kernel;
    long handle;
    private @Nullable IocpReaper reaper;

    /** A pipe has no handle until it binds or connects. */
    IocpHandle(IocpDriver driver, long handle) {
        super(driver);
        this.driver = driver;
        this.kernel = driver.kernel;
        this.handle = handle;
    }

    @Override
    public synchronized void attach(Reaper reaper) throws IOException {
        this.reaper = (IocpReaper) reaper;
    }

    final IocpReaper reaper() {
        return Objects.requireNonNull(reaper);
    }

    /** The read or write of a call, ready to be made. */
    final LongToIntFunction transfer(IocpCall call) {
        long target = handle;
        long buffer = call.expose();
        int size = call.request.buffer().remaining();
        return call.request.kind() == Request.Kind.READ
                ? overlapped -> kernel.errorUnless(kernel.ReadFile(target, buffer, size, 0, overlapped))
                : overlapped -> kernel.errorUnless(kernel.WriteFile(target, buffer, size, 0, overlapped));
    }

    final boolean issue(IocpCall call, long position, LongToIntFunction function) throws IOException {
        int error = reaper().issue(call, position, false, function);
        return error != ERROR_IO_PENDING && resume(call, error, 0);
    }

    @Override
    protected final IocpCall newCall(Request request) {
        return new IocpCall(this, request);
    }

    @Override
    protected void interrupt(IocpCall call) {
        kernel.CancelIoEx(handle, call.overlapped());
    }

    @Override
    protected void releaseDescriptor() {
        if (handle != Kernel32.INVALID_HANDLE) {
            kernel.CloseHandle(handle);
        }
    }
}
