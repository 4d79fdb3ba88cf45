package dev.triptych.tour.copy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A copy could not be made. The message is one line for the user, with the cause and the cure. */
public final class CopyException extends IOException {
    private static final long serialVersionUID = 1;

    CopyException(String message) {
        super(message);
    }

    /** The JDK's messages for the common failures are only the file's name, so this gives the reason in words. */
    static CopyException cannot(String verb, Path path, IOException cause) {
        String reason;
        if (cause instanceof NoSuchFileException) {
            reason = "no such file or folder. Check the path.";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission denied. Change its permissions, or those of its folder.";
        } else {
            reason = (cause instanceof FileSystemException system ? system.getReason() : cause.getMessage()) + ".";
        }
        CopyException failure = new CopyException("cannot " + verb + " " + path + ": " + reason);
        failure.initCause(cause);
        return failure;
    }
}
