package dev.triptych.io.nio;

import dev.triptych.core.ErrorHandler;
import dev.triptych.io.driver.Reaper;
import dev.triptych.io.driver.Request;
import dev.triptych.io.driver.SocketEndpoint;
import java.io.IOException;
import java.net.SocketAddress;
import java.net.SocketException;
import java.net.SocketOption;
import java.nio.channels.NetworkChannel;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A non-blocking channel with the requests that wait for it to be ready. This object's lock guards its fields, and is
 * held while a request is attempted, so a request that was aborted never touches its buffer again.
 */
abstract class NioEndpoint<C extends SelectableChannel & NetworkChannel> implements SocketEndpoint {
    private static final int INPUT = SelectionKey.OP_READ | SelectionKey.OP_ACCEPT;
    private static final int OUTPUT = SelectionKey.OP_WRITE | SelectionKey.OP_CONNECT;

    final C channel;
    private @Nullable NioReaper reaper;
    private @Nullable SelectionKey key;
    private @Nullable Request input;
    private @Nullable Request output;
    private int interest;

    NioEndpoint(C channel) throws IOException {
        this.channel = channel;
        try {
            channel.configureBlocking(false);
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    /**
     * Makes the request's system call, and returns false if it would block.
     *
     * @param ready whether the selector just reported the channel ready for it
     */
    abstract boolean attempt(Request request, boolean ready) throws IOException;

    final NioReaper reaper() {
        return Objects.requireNonNull(reaper);
    }

    @Override
    public final synchronized void attach(Reaper reaper) {
        this.reaper = (NioReaper) reaper;
    }

    @Override
    public final synchronized boolean start(Request request) {
        if (finish(request, false)) {
            return true;
        }
        int wanted = switch (request.kind()) {
            case READ, RECEIVE -> SelectionKey.OP_READ;
            case ACCEPT -> SelectionKey.OP_ACCEPT;
            case CONNECT -> SelectionKey.OP_CONNECT;
            default -> SelectionKey.OP_WRITE;
        };
        if ((interest & wanted) == 0) {
            try {
                key = key == null ? reaper().register(channel, this) : key;
            } catch (IOException e) {
                request.fail(e);
                return true;
            }
            boolean isInput = (wanted & INPUT) != 0;
            setInterest((interest & (isInput ? OUTPUT : INPUT)) | wanted);
            reaper().noteChange();
        }
        if ((wanted & INPUT) != 0) {
            input = request;
        } else {
            output = request;
        }
        return false;
    }

    /** Interest in input stays on after a read, since another usually follows. It goes off when nobody wants data. */
    final synchronized void onReady(Consumer<Request> finished) {
        if (key == null || !key.isValid()) {
            return;
        }
        int ready = key.readyOps();
        if ((ready & INPUT) != 0) {
            if (input == null) {
                setInterest(interest & OUTPUT);
            } else if (finish(input, true)) {
                finished.accept(input);
                input = null;
            }
        }
        if ((ready & OUTPUT) != 0) {
            if (output != null && finish(output, true)) {
                finished.accept(output);
                output = null;
            }
            if (output == null) {
                setInterest(interest & INPUT);
            }
        }
    }

    @Override
    public final synchronized void cancel(Request request) {
        if (request == input) {
            input = null;
        } else if (request == output) {
            output = null;
        } else {
            return;
        }
        request.abort(0);
        reaper().post(request);
    }

    @Override
    public final void close() {
        synchronized (this) {
            Stream.of(input, output).filter(Objects::nonNull).forEach(this::cancel);
            try {
                channel.close();
            } catch (IOException e) {
                ErrorHandler.report(e);
            }
            if (key == null) {
                return;
            }
            key = null;
        }
        if (channel instanceof SocketChannel) {
            reaper().noteChange();
        } else {
            reaper().releaseClosedChannels(); // its port must be free, and refuse others, by the time this returns
        }
    }

    @Override
    public void bind(SocketAddress local, int backlog) throws IOException {
        channel.bind(local);
    }

    @Override
    public SocketAddress remoteAddress() throws IOException {
        throw new SocketException("Only a connection has a peer.");
    }

    @Override
    public final SocketAddress localAddress() throws IOException {
        return channel.getLocalAddress();
    }

    @Override
    public final boolean supports(SocketOption<?> option) {
        return channel.supportedOptions().contains(option);
    }

    @Override
    public final <T> void setOption(SocketOption<T> option, T value) throws IOException {
        channel.setOption(option, value);
    }

    @Override
    public final <T> T getOption(SocketOption<T> option) throws IOException {
        return channel.getOption(option);
    }

    private boolean finish(Request request, boolean ready) {
        try {
            return attempt(request, ready);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            request.fail(failure(e)); // a request must end even if no direct memory is left to stage its bytes
            return true;
        }
    }

    /** The JDK's type for one failure differs by version and system. */
    static SocketException failure(Throwable cause) {
        if (cause instanceof SocketException typed) {
            return typed;
        }
        SocketException failure = new SocketException(Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
        failure.initCause(cause);
        return failure;
    }

    private void setInterest(int interest) {
        this.interest = interest;
        Objects.requireNonNull(key).interestOps(interest);
    }
}
