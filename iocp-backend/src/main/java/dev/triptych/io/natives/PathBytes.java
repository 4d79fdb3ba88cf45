package dev.triptych.io.natives;

import java.net.URLDecoder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** The bytes by which a Unix system knows a path. */
public final class PathBytes {
    static final Charset CHARSET = Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));

    private PathBytes() {}

    /** Of the absolute path. A URI keeps every byte, even of a listed name that is not text in this locale. */
    public static byte[] of(Path path) {
        String escaped = path.toUri().getRawPath().replace("+", "%2B");
        return URLDecoder.decode(escaped, StandardCharsets.ISO_8859_1).getBytes(StandardCharsets.ISO_8859_1);
    }

    /** Of the path as it is written. */
    static byte[] ofName(Path path) {
        return path.toString().getBytes(CHARSET);
    }
}
