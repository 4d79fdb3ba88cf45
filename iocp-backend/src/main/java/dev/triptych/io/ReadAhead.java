package dev.triptych.io;

import dev.triptych.io.driver.Endpoint;
import dev.triptych.io.driver.Request;
import dev.triptych.io.driver.SocketEndpoint;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Serves a run of small reads of a byte-stream socket from one system call. It takes only bytes that are already there,
 * so it holds a buffer only while that has data, and a waiting read holds none. The lane's lock guards it.
 */
final class ReadAhead {
    private static final int SMALL = 256;
    private static final int BLOCK = 4096;

    /** How many small reads in a row must find all their bytes waiting before more are likely to. */
    private static final int RUN = 2;

    /** How many more it takes after reading ahead has found nothing extra, as between requests and replies. */
    private static final int PAUSE = 64;

    private @Nullable ByteBuffer ahead;
    private int run;

    /** As {@link Endpoint#start}. */
    boolean start(Request read, SocketEndpoint socket) {
        ByteBuffer into = read.buffer();
        boolean small = into.hasRemaining() && into.remaining() <= SMALL;
        if (ahead == null && small && run >= RUN) {
            try {
                ahead = takeWaiting(socket, into.remaining());
            } catch (IOException e) {
                read.fail(e);
                return true;
            }
        }
        ByteBuffer waiting = ahead;
        if (waiting == null) {
            boolean atOnce = socket.start(read);
            run = atOnce && small && !into.hasRemaining() ? run + 1 : 0;
            return atOnce;
        }
        int count = Math.min(waiting.remaining(), into.remaining());
        into.put(into.position(), waiting, waiting.position(), count).position(into.position() + count);
        if (!waiting.position(waiting.position() + count).hasRemaining()) {
            ahead = null;
        }
        read.succeed(count);
        return true;
    }

    private @Nullable ByteBuffer takeWaiting(SocketEndpoint socket, int wanted) throws IOException {
        run = 0;
        ByteBuffer block = ByteBuffer.allocate(BLOCK);
        socket.readWaiting(block);
        if (!block.hasRemaining()) {
            run = RUN;
        } else if (block.position() <= wanted) {
            run = -PAUSE;
        }
        return block.position() == 0 ? null : block.flip();
    }
}
