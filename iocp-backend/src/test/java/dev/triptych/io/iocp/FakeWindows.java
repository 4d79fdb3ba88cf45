package dev.triptych.io.iocp;

import static dev.triptych.io.iocp.Kernel32.ERROR_IO_PENDING;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.WString;
import dev.triptych.io.natives.NativeMemory;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The native layer as its documentation describes real Windows, in the ways that Wine does not show. A test scripts what
 * each overlapped call returns. Whether a packet follows is decided here, by the documented rules.
 */
final class FakeWindows {
    static final int STATUS_PENDING = 0x103;

    /** What an overlapped call returns: 0, a warning, an error, or that it is pending. */
    record Reply(int error, int count) {}

    private record Packet(long key, long overlapped, int error, int count) {}

    final Queue<Reply> replies = new ConcurrentLinkedQueue<>();
    final Queue<Integer> recvfromErrors = new ConcurrentLinkedQueue<>();
    final List<String> calls = new CopyOnWriteArrayList<>();
    final Set<Long> open = ConcurrentHashMap.newKeySet();
    final Set<Long> skipping = ConcurrentHashMap.newKeySet();
    boolean providerHasFileHandles = true;
    int concurrency;

    private final BlockingQueue<Packet> port = new LinkedBlockingQueue<>();
    private final Queue<Long> pending = new ConcurrentLinkedQueue<>();
    private final ThreadLocal<Integer> lastError = ThreadLocal.withInitial(() -> 0);
    private final AtomicLong nextHandle = new AtomicLong(100);

    int packetsQueued() {
        return port.size();
    }

    /** The oldest pending call ends. */
    void finish(int error, int count) {
        port.add(new Packet(0, pending.remove(), error, count));
    }

    private long newHandle() {
        long handle = nextHandle.incrementAndGet();
        open.add(handle);
        return handle;
    }

    private boolean fail(int error) {
        lastError.set(error);
        return error == 0;
    }

    private boolean overlapped(String name, long handle, long overlapped) {
        calls.add(name + (Thread.currentThread().getName().startsWith("triptych-worker") ? " on the pool" : ""));
        Reply reply = Objects.requireNonNullElse(replies.poll(), new Reply(ERROR_IO_PENDING, 0));
        boolean warning = reply.error() == Kernel32.ERROR_MORE_DATA || reply.error() == Winsock.WSAEMSGSIZE;
        ByteBuffer status = NativeMemory.view(overlapped, 16).putLong(0, STATUS_PENDING);
        if (reply.error() == ERROR_IO_PENDING) {
            pending.add(overlapped);
        } else if (reply.error() == 0 && skipping.contains(handle)) {
            status.putLong(0, 0).putLong(8, reply.count());
        } else if (reply.error() == 0 || warning) {
            port.add(new Packet(0, overlapped, warning ? Kernel32.ERROR_MORE_DATA : 0, reply.count()));
        }
        return fail(reply.error());
    }

    final Kernel32 kernel = new Kernel32() {
        @Override
        long CreateIoCompletionPort(long handle, long existingPort, long key, int limit) {
            concurrency = existingPort == 0 ? limit : concurrency;
            return 1;
        }

        /** The status is written only now, as on Windows. */
        @Override
        boolean GetQueuedCompletionStatusEx(
                long handle, long entries, int capacity, long removed, int millis, boolean alertable) {
            List<Packet> batch = new ArrayList<>();
            try {
                Optional.ofNullable(port.poll(millis == INFINITE ? 60 : 0, TimeUnit.SECONDS))
                        .ifPresent(batch::add);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
            port.drainTo(batch, capacity - 1);
            NativeMemory.view(removed, 4).putInt(0, Math.max(1, batch.size())); // rubbish after a timeout
            ByteBuffer out = NativeMemory.view(entries, capacity * 32);
            for (Packet packet : batch) {
                out.putLong(packet.key())
                        .putLong(packet.overlapped())
                        .putLong(0)
                        .putLong(packet.count());
                if (packet.key() == 0) {
                    NativeMemory.view(packet.overlapped(), 8).putLong(0, -packet.error());
                }
            }
            return fail(batch.isEmpty() ? WAIT_TIMEOUT : 0);
        }

        @Override
        boolean PostQueuedCompletionStatus(long handle, int bytes, long key, long overlapped) {
            return port.add(new Packet(key, overlapped, 0, bytes));
        }

        @Override
        boolean SetFileCompletionNotificationModes(long handle, byte modes) {
            return skipping.add(handle);
        }

        @Override
        boolean CancelIoEx(long handle, long overlapped) {
            return calls.add("CancelIoEx");
        }

        @Override
        boolean CloseHandle(long handle) {
            return open.remove(handle);
        }

        @Override
        long CreateFileW(
                WString path, int access, int sharing, long security, int disposition, int flags, long template) {
            return newHandle();
        }

        @Override
        boolean ReadFile(long handle, long buffer, int size, long read, long overlapped) {
            return overlapped("ReadFile", handle, overlapped);
        }

        @Override
        boolean WriteFile(long handle, long buffer, int size, long written, long overlapped) {
            return overlapped("WriteFile", handle, overlapped);
        }

        @Override
        int lastError() {
            return lastError.get();
        }

        @Override
        int errorOf(int status) {
            assertThat(status).as("a status read before its packet").isNotEqualTo(STATUS_PENDING);
            return -status;
        }

        @Override
        String message(int error) {
            return "error " + error;
        }
    };

    final Winsock winsock = new Winsock(kernel) {
        @Override
        long WSASocketW(int family, int type, int protocol, long info, int group, int flags) {
            return newHandle();
        }

        @Override
        int closesocket(long socket) {
            return open.remove(socket) ? 0 : -1;
        }

        @Override
        int ioctlsocket(long socket, int command, long argument) {
            return 0;
        }

        @Override
        int WSAIoctl(
                long socket,
                int code,
                long in,
                int inSize,
                long out,
                int outSize,
                long returned,
                long overlapped,
                long routine) {
            if (code == SocketControls.SIO_TCP_INITIAL_RTO) {
                calls.add("no SYN retries");
            } else {
                NativeMemory.view(out, 8).putLong(0, NativeMemory.view(in, 4).getInt(0));
            }
            return 0;
        }

        @Override
        int WSARecv(long socket, long buffers, int count, long received, long flags, long overlapped, long routine) {
            return overlapped("WSARecv " + NativeMemory.view(buffers, 4).getInt(0), socket, overlapped) ? 0 : -1;
        }

        @Override
        int WSASend(long socket, long buffers, int count, long sent, int flags, long overlapped, long routine) {
            return overlapped("WSASend", socket, overlapped) ? 0 : -1;
        }

        @Override
        boolean callExtension(long function, Object... arguments) {
            String name = (int) function == 0xb5367df1 ? "AcceptEx" : "ConnectEx";
            return overlapped(name, (Long) arguments[0], (Long) arguments[arguments.length - 1]);
        }

        @Override
        public int bind(long socket, long address, int length) {
            calls.add("bind");
            return 0;
        }

        @Override
        public int setsockopt(long socket, int level, int name, long value, int length) {
            calls.add("option 0x" + Integer.toHexString(name));
            return 0;
        }

        @Override
        public int getsockopt(long socket, int level, int name, long value, long length) {
            NativeMemory.view(value, 4).putInt(0, providerHasFileHandles ? SocketControls.XP1_IFS_HANDLES : 0);
            return 0;
        }

        /** Fails with the next scripted error, or with 0, gives one byte from 0.0.0.0. */
        @Override
        public int recvfrom(long socket, long buffer, long size, int flags, long address, long length) {
            if (address != 0) {
                NativeMemory.view(address, 2).putShort(0, (short) AF_INET);
            }
            return fail(Objects.requireNonNullElse(recvfromErrors.poll(), 10035)) ? 1 : -1;
        }
    };
}
