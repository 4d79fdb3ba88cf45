package dev.triptych.benchmarks.io;

import java.nio.channels.CompletionHandler;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The threads of the JDK's asynchronous channels: its default ones, or a fixed pool. */
@State(Scope.Thread)
public class Jdk {
    @Param({"fixed", "default"})
    public String group = "";

    @Nullable
    ExecutorService pool;

    @Setup
    public void start() {
        pool = group.equals("fixed")
                ? Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors())
                : null;
    }

    /** Each call's handler starts the next. */
    static void repeat(int times, Consumer<CompletionHandler<Integer, @Nullable Object>> call) {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        call.accept(new CompletionHandler<>() {
            private int left = times;

            @Override
            public void completed(Integer count, @Nullable Object attachment) {
                if (--left > 0) {
                    call.accept(this);
                } else {
                    done.complete(true);
                }
            }

            @Override
            public void failed(Throwable error, @Nullable Object attachment) {
                done.completeExceptionally(error);
            }
        });
        done.join();
    }
}
