package dev.triptych.io.natives;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** The exceptions that the JDK throws when a file cannot be opened. */
public final class FileErrors {
    private FileErrors() {}

    public static FileSystemException of(Path file, boolean missing, boolean exists, boolean denied, String reason) {
        String name = file.toString();
        if (missing) {
            return new NoSuchFileException(name);
        }
        if (exists) {
            return new FileAlreadyExistsException(name);
        }
        return denied ? new AccessDeniedException(name) : new FileSystemException(name, null, reason);
    }
}
