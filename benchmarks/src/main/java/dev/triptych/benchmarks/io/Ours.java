package dev.triptych.benchmarks.io;

import dev.triptych.io.Engine;
import dev.triptych.io.EngineSettings;
import dev.triptych.io.Operation;
import dev.triptych.io.SocketSettings;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** An engine on one driver, and the pattern in which to call it. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the fields
public class Ours {
    static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    @Param({"uring", "nio"})
    public String driver;

    @Param
    public Looping pattern;

    Engine engine;
    SocketSettings settings;

    @Setup
    public void start() {
        engine = Engine.create(EngineSettings.DEFAULT.withDriver(driver));
        settings = SocketSettings.DEFAULT.withEngine(engine);
    }

    @TearDown
    public void stop() {
        engine.close();
    }

    <T> void repeat(int times, Supplier<Operation<T>> next) {
        pattern.repeat(times, next).join();
    }
}
