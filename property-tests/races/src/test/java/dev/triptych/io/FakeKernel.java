package dev.triptych.io;

import dev.triptych.io.driver.FileEndpoint;
import dev.triptych.io.driver.FileMode;
import dev.triptych.io.driver.Reaper;
import dev.triptych.io.driver.Request;
import dev.triptych.io.driver.SocketEndpoint;
import dev.triptych.io.driver.SocketKind;
import dev.triptych.io.natives.Call;
import dev.triptych.io.natives.NativeDriver;
import dev.triptych.io.natives.NativeEndpoint;
import java.net.SocketAddress;
import java.net.SocketOption;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

/**
 * The system beneath a real handle, lane and native endpoint. It has one read at most, which stays with it through any
 * cancel or close until a racer gives it back.
 */
final class FakeKernel extends NativeDriver {
    private static final int STOPPED = 1;

    final AtomicInteger releases = new AtomicInteger();
    final AtomicBoolean askedToStop = new AtomicBoolean();
    private final AtomicReference<Call> held = new AtomicReference<>();

    /** Gives the read back with one byte, or with none as stopped, and does what a loop does next. */
    void giveBack(boolean withByte) {
        Call call = held.getAndSet(null);
        if (call != null) {
            call.complete(withByte ? 0 : STOPPED, withByte ? 1 : 0, Request::run);
        }
    }

    boolean holdsRead() {
        return held.get() != null;
    }

    @Override
    public SocketEndpoint openSocket(SocketKind kind, SocketAddress address) {
        return new FakeSocket();
    }

    @Override
    public String name() {
        return "fake";
    }

    @Override
    public Reaper openReaper() {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean serves(SocketAddress address) {
        return true;
    }

    @Override
    public boolean serves(Path file, FileMode mode) {
        return false;
    }

    @Override
    public FileEndpoint openFile(Path file, FileMode mode) {
        throw new UnsupportedOperationException();
    }

    private final class FakeSocket extends NativeEndpoint<Call> implements SocketEndpoint {
        FakeSocket() {
            super(FakeKernel.this);
        }

        @Override
        protected Call newCall(Request request) {
            return new Call(this, request);
        }

        @Override
        protected boolean begin(Call call) {
            if (releases.get() > 0 || !held.compareAndSet(null, call)) {
                throw new AssertionError("A read began on a released descriptor, or beside another.");
            }
            askedToStop.set(false);
            return false;
        }

        @Override
        protected boolean resume(Call call, int error, int count) {
            return error == STOPPED ? aborted(call) : call.transferred(count);
        }

        @Override
        protected void interrupt(Call call) {
            askedToStop.set(true);
        }

        @Override
        protected void releaseDescriptor() {
            if (holdsRead()) {
                throw new AssertionError("The descriptor was released under a read.");
            }
            releases.incrementAndGet();
        }

        @Override
        public void attach(Reaper reaper) {}

        @Override
        public void bind(SocketAddress local, int backlog) {}

        @Override
        public SocketAddress localAddress() {
            throw new UnsupportedOperationException();
        }

        @Override
        public SocketAddress remoteAddress() {
            throw new UnsupportedOperationException();
        }

        @Override
        public boolean supports(SocketOption<?> option) {
            return false;
        }

        @Override
        public <T> void setOption(SocketOption<T> option, T value) {}

        @Override
        public <T> T getOption(SocketOption<T> option) {
            throw new UnsupportedOperationException();
        }
    }
}
