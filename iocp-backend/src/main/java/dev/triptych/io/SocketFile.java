package dev.triptych.io;

import dev.triptych.core.ErrorHandler;
import java.io.IOException;
import java.net.BindException;
import java.net.ConnectException;
import java.net.SocketException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HexFormat;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The file of a listening Unix-domain socket. */
final class SocketFile {
    private static final Path LIVE_SOCKETS = Path.of("/proc/net/unix");
    private static final int TYPE_BITS = 0xf000;
    private static final int TYPE_SOCKET = 0xc000;

    /** What a private draft adds to the path, as a pattern. */
    private static final String DRAFT_SUFFIX = "\\.[0-9a-f]{4}/s";

    private final Path path;
    private final @Nullable Object identity;

    interface Binder {
        void bindAt(Path path) throws IOException;
    }

    private SocketFile(Path path) throws IOException {
        this.path = path;
        this.identity = identityOf(path);
    }

    static SocketFile create(Path path, boolean ownerOnly, Binder binder) throws IOException {
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            if (!isAbandonedSocket(path)) {
                throw taken(path);
            }
            Files.deleteIfExists(path);
        }
        if (ownerOnly) {
            bindPrivately(path, binder);
        } else {
            binder.bindAt(path);
        }
        return new SocketFile(path);
    }

    /**
     * A socket is born with the permissions of the umask. So it is bound in a private folder, closed to others there, and
     * only then linked into place. A link replaces nothing.
     */
    private static void bindPrivately(Path path, Binder binder) throws IOException {
        Path folder = Path.of(path + "."
                + HexFormat.of().toHexDigits((short) ThreadLocalRandom.current().nextInt()));
        Path draft = folder.resolve("s");
        Files.createDirectory(
                folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        try {
            binder.bindAt(draft);
            Files.setPosixFilePermissions(draft, PosixFilePermissions.fromString("rw-------"));
            Files.createLink(path, draft);
        } catch (FileAlreadyExistsException e) {
            throw taken(path);
        } finally {
            Files.deleteIfExists(draft);
            Files.delete(folder);
        }
    }

    private static BindException taken(Path path) {
        return new BindException(
                "A live server or another file is at " + path + ". Choose another name, or remove it.");
    }

    /** Only a refused connect proves that. But a live server would see the attempt, so Linux's list is asked first. */
    private static boolean isAbandonedSocket(Path path) throws IOException {
        if (Drivers.WINDOWS
                || ((int) Files.getAttribute(path, "unix:mode", LinkOption.NOFOLLOW_LINKS) & TYPE_BITS) != TYPE_SOCKET
                || isListed(path)) {
            return false;
        }
        try (SocketChannel probe = SocketChannel.open(StandardProtocolFamily.UNIX)) {
            probe.configureBlocking(false);
            probe.connect(UnixDomainSocketAddress.of(path));
            return false;
        } catch (SocketException e) {
            return e instanceof ConnectException;
        }
    }

    private static boolean isListed(Path path) throws IOException {
        if (!Files.isReadable(LIVE_SOCKETS)) {
            return false;
        }
        String listening = " 00010000 0001 01 +[0-9]+ ";
        return Pattern.compile(
                        listening + Pattern.quote(path.toString()) + "(" + DRAFT_SUFFIX + ")?$", Pattern.MULTILINE)
                .matcher(new String(Files.readAllBytes(LIVE_SOCKETS), StandardCharsets.UTF_8))
                .find();
    }

    /** Deletes the file, unless another has taken its place. */
    void delete() {
        try {
            if (Objects.equals(identity, identityOf(path))) {
                Files.delete(path);
            }
        } catch (NoSuchFileException alreadyGone) {
            return;
        } catch (IOException e) {
            ErrorHandler.report(e);
        }
    }

    private static @Nullable Object identityOf(Path path) throws IOException {
        return Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
                .fileKey();
    }
}
