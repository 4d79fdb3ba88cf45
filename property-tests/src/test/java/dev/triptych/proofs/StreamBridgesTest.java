package dev.triptych.proofs;

import static dev.triptych.core.CancellationToken.NONE;
import static dev.triptych.proofs.Rig.text;
import static dev.triptych.proofs.Rig.textOf;
import static dev.triptych.proofs.View.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.ObjectDisposedException;
import dev.triptych.io.Operation;
import dev.triptych.io.StreamHandle;
import dev.triptych.io.Streams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Streams that are not the engine's, through each pattern. */
@ParameterizedClass
@MethodSource("dev.triptych.proofs.View#all")
@SuppressWarnings("FutureReturnValueIgnored") // operations are left to overlap on purpose
class StreamBridgesTest {
    private final View view;
    private final ByteArrayOutputStream written = new ByteArrayOutputStream();

    StreamBridgesTest(View view) {
        this.view = view;
    }

    @Test
    void theJdksStreamsKeepOrderAndEnd() throws IOException {
        StreamHandle both = Streams.of(new ByteArrayInputStream(text("abcde").array(), 0, 5), written);
        List<ByteBuffer> buffers = List.of(ByteBuffer.allocate(2), ByteBuffer.allocateDirect(4));

        view.read(both, buffers.get(0));
        assertThat(failureOf(view.readExactly(both, buffers.get(1), NONE))).isInstanceOf(EOFException.class);
        view.write(both, text("1"));
        view.writeAll(both, List.of(text("2"), text("3"))).join();
        both.close();

        assertThat(buffers).map(Rig::textOf).containsExactly("ab", "cde");
        assertThat(written.toString(StandardCharsets.UTF_8)).isEqualTo("123");
        assertThatThrownBy(() -> view.write(both, text("4"))).isInstanceOf(ObjectDisposedException.class);
        assertThatThrownBy(() -> view.read(Streams.of(written), text("4"))).hasMessageContaining("cannot be read");
    }

    @Test
    void aStreamOfOnesOwnGetsExactReadsAndGatheringWritesOnAFlatStack() {
        StreamHandle dripping = new StreamHandle() {
            @Override
            public Operation<Integer> read(ByteBuffer into) {
                return (token, completion) -> {
                    into.put((byte) 'x');
                    completion.succeeded(1);
                };
            }

            @Override
            public Operation<Integer> write(ByteBuffer from) {
                return Streams.of(written).write(from);
            }

            @Override
            public void close() {}
        };
        ByteBuffer million = ByteBuffer.allocate(1_000_000);

        assertThat(view.readExactly(dripping, million, NONE).join())
                .isEqualTo(textOf(million).length())
                .isEqualTo(1_000_000);
        assertThat(view.writeAll(dripping, List.of(text("a"), text("bc"))).join())
                .isEqualTo(3);
        assertThat(written.toString(StandardCharsets.UTF_8)).isEqualTo("abc");
    }
}
