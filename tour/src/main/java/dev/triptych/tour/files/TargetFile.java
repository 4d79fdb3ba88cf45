package dev.triptych.tour.files;

import dev.triptych.io.FileHandle;
import dev.triptych.io.Streams;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Where output goes. A file is written under another name beside it and renamed at the end, so it is either whole or as
 * it was. A device or pipe cannot be replaced, and is written in place.
 */
public final class TargetFile implements AutoCloseable {
    private static final int MAX_LINKS = 40;

    private final Path name;
    private final Path destination;
    private final @Nullable Path draft;
    private final FileHandle file;

    private TargetFile(Path name, Path destination, @Nullable Path draft, FileHandle file) {
        this.name = name;
        this.destination = destination;
        this.draft = draft;
        this.file = file;
    }

    public static TargetFile open(Path name) throws FileException {
        if (Files.isDirectory(name)) {
            throw new FileException("cannot write " + name + ": it is a folder. Name a file inside it.");
        }
        try {
            if (Files.exists(name) && !Files.isRegularFile(name)) {
                return new TargetFile(name, name, null, FileHandle.open(name, StandardOpenOption.WRITE));
            }
            return draft(name, followLinks(name.toAbsolutePath()));
        } catch (IOException e) {
            throw FileException.cannot("write", name, e);
        }
    }

    private static TargetFile draft(Path name, Path destination) throws IOException {
        boolean exists = Files.exists(destination);
        if (exists && !Files.isWritable(destination)) {
            throw new AccessDeniedException(name.toString());
        }
        Path draft = destination.resolveSibling(".triptych-" + UUID.randomUUID() + ".part");
        FileHandle file = FileHandle.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        draft.toFile().deleteOnExit(); // for Ctrl-C
        TargetFile target = new TargetFile(name, destination, draft, file);
        if (exists && destination.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(destination));
            } catch (IOException e) {
                target.close();
                throw e;
            }
        }
        return target;
    }

    /** Writing to a link means writing to what it names, even if that is not there yet. */
    private static Path followLinks(Path start) throws IOException {
        Path path = start;
        for (int links = 0; Files.isSymbolicLink(path); links++) {
            if (links == MAX_LINKS) {
                throw new FileSystemException(start.toString(), null, "its links form a loop");
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        return path;
    }

    public FileHandle file() {
        return file;
    }

    /** Writes the whole content, and commits it. */
    public void write(String text) throws FileException {
        try {
            Streams.asOutputStream(file).write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw FileException.cannot("write", name, e);
        }
        commit();
    }

    public void commit() throws FileException {
        try {
            file.close();
            if (draft != null) {
                Files.move(draft, destination, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            throw FileException.cannot("write", name, e);
        }
    }

    @Override
    public void close() throws IOException {
        try (file) {
            if (draft != null) {
                Files.deleteIfExists(draft);
            }
        }
    }
}
