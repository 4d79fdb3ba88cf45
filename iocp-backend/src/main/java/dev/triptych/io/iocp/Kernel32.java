package dev.triptych.io.iocp;

import com.sun.jna.Native;
import com.sun.jna.WString;

/**
 * The Windows calls that are not Winsock's, for 64-bit systems. Handles and structures pass as raw addresses, because JNA
 * would copy its own structures over what the system has written. Tests extend this with a fake.
 */
class Kernel32 {
    static final long INVALID_HANDLE = -1;
    static final int INFINITE = -1;
    static final int GENERIC_READ = 0x80000000;
    static final int GENERIC_WRITE = 0x40000000;
    static final int FILE_FLAG_OVERLAPPED = 0x40000000;
    static final int OPEN_EXISTING = 3;

    static final int ERROR_FILE_NOT_FOUND = 2;
    static final int ERROR_PATH_NOT_FOUND = 3;
    static final int ERROR_ACCESS_DENIED = 5;
    static final int ERROR_HANDLE_EOF = 38;
    static final int ERROR_FILE_EXISTS = 80;
    static final int ERROR_BROKEN_PIPE = 109;
    static final int ERROR_SEM_TIMEOUT = 121;
    static final int ERROR_PIPE_BUSY = 231;
    static final int ERROR_NO_DATA = 232;
    static final int ERROR_PIPE_NOT_CONNECTED = 233;
    static final int ERROR_MORE_DATA = 234;
    static final int WAIT_TIMEOUT = 258;
    static final int ERROR_PIPE_CONNECTED = 535;
    static final int ERROR_OPERATION_ABORTED = 995;
    static final int ERROR_IO_PENDING = 997;

    static Kernel32 load() {
        Native.register(Kernel32.class, "kernel32");
        Native.register(Ntdll.class, "ntdll");
        Native.register(Advapi32.class, "advapi32");
        return new Kernel32();
    }

    native long CreateIoCompletionPort(long handle, long existingPort, long key, int concurrency);

    native boolean GetQueuedCompletionStatusEx(
            long port, long entries, int capacity, long removed, int millis, boolean alertable);

    native boolean PostQueuedCompletionStatus(long port, int bytes, long key, long overlapped);

    native boolean SetFileCompletionNotificationModes(long handle, byte modes);

    native boolean CancelIoEx(long handle, long overlapped);

    native boolean CloseHandle(long handle);

    native long CreateFileW(
            WString path, int access, int sharing, long security, int disposition, int flags, long template);

    native boolean ReadFile(long handle, long buffer, int size, long read, long overlapped);

    native boolean WriteFile(long handle, long buffer, int size, long written, long overlapped);

    native boolean FlushFileBuffers(long handle);

    native boolean SetEndOfFile(long handle);

    native boolean GetFileSizeEx(long handle, long size);

    native long CreateNamedPipeW(
            WString name,
            int openMode,
            int pipeMode,
            int maxInstances,
            int outSize,
            int inSize,
            int timeout,
            long security);

    native boolean WaitNamedPipeW(WString name, int millis);

    native boolean ConnectNamedPipe(long pipe, long overlapped);

    native boolean SetNamedPipeHandleState(long pipe, long mode, long maxCollectionCount, long collectTimeout);

    native long LocalFree(long memory);

    native int FormatMessageW(int flags, long source, int error, int language, char[] buffer, int size, long arguments);

    /** JNA saves it right after each call. Asking Windows later would be too late. */
    int lastError() {
        return Native.getLastError();
    }

    /** 0 if the call that gave {@code succeeded} did, and otherwise its error. */
    final int errorUnless(boolean succeeded) {
        return succeeded ? 0 : lastError();
    }

    /** The error code that goes with the status in an OVERLAPPED. */
    int errorOf(int status) {
        return status >= 0 ? 0 : Ntdll.RtlNtStatusToDosError(status);
    }

    /** Writes the address of a new security descriptor, which {@link #LocalFree} frees. */
    boolean parseSecurityDescriptor(String sddl, long result) {
        return Advapi32.ConvertStringSecurityDescriptorToSecurityDescriptorW(new WString(sddl), 1, result, 0);
    }

    String message(int error) {
        int fromSystemWithoutInserts = 0x1200;
        char[] text = new char[512];
        int length = FormatMessageW(fromSystemWithoutInserts, 0, error, 0, text, text.length, 0);
        return (new String(text, 0, length).strip().replaceFirst("\\.$", "") + " (error " + error + ")").strip();
    }

    private static final class Ntdll {
        static native int RtlNtStatusToDosError(int status);
    }

    private static final class Advapi32 {
        static native boolean ConvertStringSecurityDescriptorToSecurityDescriptorW(
                WString sddl, int revision, long descriptor, long size);
    }
}
