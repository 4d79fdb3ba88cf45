package dev.triptych.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Objects;

/** Bridges between {@link StreamHandle}s and the JDK's blocking streams. Closing a bridge closes what is behind it. */
public final class Streams {
    private Streams() {}

    /** A handle that reads {@code in}. See {@link #of(InputStream, OutputStream)}. */
    public static StreamHandle of(InputStream in) {
        return new BlockingStreamHandle(Objects.requireNonNull(in, "in"), null);
    }

    /** A handle that writes {@code out}. See {@link #of(InputStream, OutputStream)}. */
    public static StreamHandle of(OutputStream out) {
        return new BlockingStreamHandle(null, Objects.requireNonNull(out, "out"));
    }

    /**
     * A handle that reads {@code in} and writes {@code out}, and flushes each write.
     *
     * <p><b>Thread:</b> each call blocks a thread of the pool, which makes room for it.
     *
     * <p><b>Cancellation:</b> between calls only. A call that has begun ends when the stream lets it.
     */
    public static StreamHandle of(InputStream in, OutputStream out) {
        return new BlockingStreamHandle(Objects.requireNonNull(in, "in"), Objects.requireNonNull(out, "out"));
    }

    /** Each read blocks. An interrupt cancels it, loses no bytes, and is thrown as {@link InterruptedIOException}. */
    public static InputStream asInputStream(StreamHandle handle) {
        return new InputStream() {
            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                ByteBuffer buffer = ByteBuffer.wrap(into, offset, length);
                return length == 0 ? 0 : BlockingCall.perform(() -> handle.read(buffer));
            }

            @Override
            public void close() throws IOException {
                handle.close();
            }
        };
    }

    /** Each write blocks, and nothing is buffered. An interrupt cancels it, and the exception counts the bytes that moved. */
    public static OutputStream asOutputStream(StreamHandle handle) {
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                write(new byte[] {(byte) value});
            }

            @Override
            public void write(byte[] from, int offset, int length) throws IOException {
                ByteBuffer buffer = ByteBuffer.wrap(from, offset, length);
                BlockingCall.perform(() -> handle.write(buffer));
            }

            @Override
            public void close() throws IOException {
                handle.close();
            }
        };
    }
}
