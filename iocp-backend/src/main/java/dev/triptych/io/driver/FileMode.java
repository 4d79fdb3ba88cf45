package dev.triptych.io.driver;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DSYNC;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;

/** How to open a file: the options of {@link FileChannel#open}, with its rules applied. */
public record FileMode(Set<OpenOption> options) {
    private static final Set<OpenOption> COMMON =
            Set.of(READ, WRITE, APPEND, TRUNCATE_EXISTING, CREATE, CREATE_NEW, SYNC, DSYNC);

    public FileMode {
        options = Set.copyOf(options);
        if (options.contains(APPEND) && (options.contains(READ) || options.contains(TRUNCATE_EXISTING))) {
            throw new IllegalArgumentException(
                    "APPEND does not go with READ or TRUNCATE_EXISTING. Open the file twice instead.");
        }
    }

    public boolean reads() {
        return options.contains(READ) || !writes();
    }

    public boolean writes() {
        return options.contains(WRITE) || options.contains(APPEND);
    }

    /** Whether an option that concerns writing is in force. The JDK ignores those on a file that is only read. */
    public boolean has(StandardOpenOption option) {
        return writes() && options.contains(option);
    }

    /** Whether a native driver knows the path's file system and every option. */
    public boolean isCommon(Path file) {
        return COMMON.containsAll(options) && file.getFileSystem().equals(FileSystems.getDefault());
    }
}
