package dev.triptych.tour.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A file could not be read or written. The message is one line for the user, with the cause and the cure. */
public final class FileException extends IOException {
    private static final long serialVersionUID = 1;

    public FileException(String message) {
        super(message);
    }

    /** The JDK's messages for the common failures are only the file's name, so this gives the reason in words. */
    public static FileException cannot(String verb, Path path, IOException cause) {
        String reason;
        if (cause instanceof NoSuchFileException) {
            reason = "no such file or folder. Check the path.";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission denied. Change its permissions, or those of its folder.";
        } else {
            reason = (cause instanceof FileSystemException system ? system.getReason() : cause.getMessage()) + ".";
        }
        FileException failure = new FileException("cannot " + verb + " " + path + ": " + reason);
        failure.initCause(cause);
        return failure;
    }
}
