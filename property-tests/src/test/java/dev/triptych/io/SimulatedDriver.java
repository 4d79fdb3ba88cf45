package dev.triptych.io;

import dev.triptych.io.driver.Driver;
import dev.triptych.io.driver.Endpoint;
import dev.triptych.io.driver.FileEndpoint;
import dev.triptych.io.driver.FileMode;
import dev.triptych.io.driver.Reaper;
import dev.triptych.io.driver.Request;
import dev.triptych.io.driver.SocketEndpoint;
import dev.triptych.io.driver.SocketKind;
import dev.triptych.tap.TapSocket;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * A kernel in memory, under the real engine. A seed decides whether each request finishes at once or late, whether a
 * cancel comes in time, and whether a request comes back for no reason. Sockets are joined in pairs as they connect.
 * This object's lock guards everything.
 */
public final class SimulatedDriver implements Driver {
    /** The message of an injected failure, after which the socket goes on working. */
    public static final String FAILURE = "a simulated failure";

    public enum Weather {
        /** Only the timing varies and nothing is read ahead, so a model can say what each request gives. */
        FAIR,
        /** Transfers also come up short, and fail. */
        FOUL,
        /** A control, with a known fault: a cancel that comes too late throws away what was read. */
        LOSES_BYTES,
        /** A control, with a known fault: a canceled read's buffer is written to after it was given back. */
        KEEPS_BUFFERS
    }

    private final SplittableRandom dice;
    private final Weather weather;
    private final int capacity;
    private final List<Pending> pending = new ArrayList<>();
    private final List<ByteBuffer> keptBuffers = new ArrayList<>();
    private SimulatedSocket newest;
    private boolean unpaired;
    private boolean woken;

    public SimulatedDriver(long seed, Weather weather, int capacity) {
        this.dice = new SplittableRandom(seed);
        this.weather = weather;
        this.capacity = capacity;
    }

    /** An engine with one loop on this driver. */
    public Engine newEngine() {
        return new Engine(new Drivers(this, "It is simulated."), EngineSettings.DEFAULT.withIoThreads(1));
    }

    /** The first of a pair, or the second if the first is waiting for one. */
    public static SocketHandle connect(Engine engine) {
        SocketAddress unused = new InetSocketAddress(InetAddress.getLoopbackAddress(), 1);
        return TapSocket.connectAsync(unused, SocketSettings.DEFAULT.withEngine(engine))
                .join()
                .handle();
    }

    /** What the newest socket reads from, for a test that plays its peer. */
    public synchronized Wire inbound() {
        return newest.in;
    }

    public synchronized Wire outbound() {
        return newest.out;
    }

    @Override
    public synchronized SocketEndpoint openSocket(SocketKind kind, SocketAddress remote) {
        SimulatedSocket socket = unpaired
                ? new SimulatedSocket(newest.out, newest.in)
                : new SimulatedSocket(new Wire(this, capacity), new Wire(this, capacity));
        unpaired = !unpaired;
        newest = socket;
        return (SocketEndpoint) Proxy.newProxyInstance(
                SocketEndpoint.class.getClassLoader(),
                new Class<?>[] {SocketEndpoint.class},
                (self, method, arguments) -> switch (method.getName()) {
                    case "readWaiting" ->
                        weather == Weather.FAIR ? null : socket.in.take((ByteBuffer) arguments[0], Integer.MAX_VALUE);
                    case "localAddress", "remoteAddress" -> remote;
                    default -> method.invoke(socket, arguments);
                });
    }

    @Override
    public Reaper openReaper() {
        return new Reaper() {
            @Override
            public void reap(boolean wait, Consumer<Request> finished) throws IOException {
                synchronized (SimulatedDriver.this) {
                    while (!reapSome(finished) && wait && !woken) {
                        awaitChange();
                    }
                    woken = false;
                }
            }

            @Override
            public void wake() {
                synchronized (SimulatedDriver.this) {
                    woken = true;
                    SimulatedDriver.this.notifyAll();
                }
            }

            @Override
            public void close() {}
        };
    }

    @SuppressWarnings("WaitNotInLoop") // its caller loops
    private void awaitChange() throws IOException {
        try {
            wait();
        } catch (InterruptedException e) {
            throw new IOException(e);
        }
    }

    /** Gives the pending requests a chance each, in any order. Returns false only if none can do anything. */
    private boolean reapSome(Consumer<Request> finished) {
        boolean active = false;
        Collections.shuffle(pending, new Random(dice.nextLong()));
        for (Pending call : List.copyOf(pending)) {
            if (oneIn(4)) {
                active = true;
            } else if (call.finish()) {
                pending.remove(call);
                finished.accept(call.request);
                active = true;
            }
        }
        return active;
    }

    private boolean oneIn(int chances) {
        return dice.nextInt(chances) == 0;
    }

    @Override
    public String name() {
        return "simulated";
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
        throw new UnsupportedOperationException("There are no simulated files.");
    }

    /** A request that the kernel has. */
    private final class Pending {
        final SimulatedSocket socket;
        final Request request;
        boolean canceled;

        Pending(SimulatedSocket socket, Request request) {
            this.socket = socket;
            this.request = request;
        }

        boolean finish() {
            boolean reads = request.kind() == Request.Kind.READ;
            boolean stoppedInTime = socket.closed || oneIn(canceled ? 2 : 16);
            int start = reads ? request.buffer().position() : 0;
            if (stoppedInTime || !socket.attempt(request)) {
                if (reads && canceled && weather == Weather.KEEPS_BUFFERS) {
                    keptBuffers.add(request.buffer().duplicate());
                }
                return (stoppedInTime || canceled) && abort(0);
            }
            if (reads && canceled && weather == Weather.LOSES_BYTES) {
                request.buffer().position(start);
                return abort(0);
            }
            return !canceled || request.count() <= 0 || oneIn(2) || abort(request.count());
        }

        private boolean abort(int count) {
            request.abort(count);
            return true;
        }
    }

    private final class SimulatedSocket implements Endpoint {
        final Wire in;
        final Wire out;
        boolean closed;

        SimulatedSocket(Wire in, Wire out) {
            this.in = in;
            this.out = out;
        }

        @Override
        public void attach(Reaper reaper) {}

        @Override
        public boolean start(Request request) {
            synchronized (SimulatedDriver.this) {
                if (!closed && oneIn(2) && attempt(request)) {
                    return true;
                }
                pending.add(new Pending(this, request));
                SimulatedDriver.this.notifyAll();
                return false;
            }
        }

        @Override
        @SuppressWarnings("ReferenceEquality")
        public void cancel(Request request) {
            synchronized (SimulatedDriver.this) {
                pending.forEach(call -> call.canceled |= call.request == request);
                SimulatedDriver.this.notifyAll();
            }
        }

        @Override
        public void close() {
            synchronized (SimulatedDriver.this) {
                closed = true;
                in.readerGone = true;
                out.end();
                keptBuffers.forEach(kept -> kept.put(kept.position(), (byte) 0));
            }
        }

        /** Returns false if the request has to wait. */
        boolean attempt(Request request) {
            boolean reads = request.kind() == Request.Kind.READ;
            if (!reads && request.kind() != Request.Kind.WRITE) {
                if (request.kind() == Request.Kind.SHUTDOWN_OUTPUT) {
                    out.end();
                }
                return true;
            }
            if ((weather == Weather.FOUL && oneIn(200)) || (!reads && out.readerGone)) {
                request.fail(new SocketException(FAILURE));
                return true;
            }
            int limit = weather == Weather.FOUL && oneIn(2) ? 1 + dice.nextInt(capacity) : Integer.MAX_VALUE;
            int count = reads ? in.take(request.buffer(), limit) : out.put(request.buffer(), limit);
            request.succeed(reads && count == 0 && in.ended ? -1 : count);
            return request.count() != 0;
        }
    }
}
