package dev.triptych.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.io.driver.Request;
import dev.triptych.io.driver.SocketEndpoint;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

class ReadAheadTest {
    private final ReadAhead readAhead = new ReadAhead();
    private int attempts;

    /** Reads 8 bytes at a time from a socket that always has that many messages waiting. */
    private void read(int times, int messagesWaiting) {
        SocketEndpoint socket = (SocketEndpoint) Proxy.newProxyInstance(
                SocketEndpoint.class.getClassLoader(), new Class<?>[] {SocketEndpoint.class}, (self, method, args) -> {
                    if (args[0] instanceof ByteBuffer block) {
                        attempts++;
                        return block.put(new byte[8 * messagesWaiting]);
                    }
                    Request request = (Request) args[0];
                    request.succeed(request.buffer().putLong(0).position());
                    return true;
                });
        Request request = new Lane(null);
        for (int i = 0; i < times; i++) {
            request.prepare(Request.Kind.READ, ByteBuffer.allocate(8), null, Request.NO_POSITION);
            assertThat(readAhead.start(request, socket)).isTrue();
            assertThat(request.count()).isEqualTo(8);
        }
    }

    @Test
    void itSeldomTriesWhereThereIsNeverAnythingExtra() {
        read(600, 1);
        assertThat(attempts).isBetween(1, 10);
    }

    @Test
    void itKeepsTryingWhereThereIs() {
        read(600, 4);
        assertThat(attempts).isEqualTo(100);
    }
}
