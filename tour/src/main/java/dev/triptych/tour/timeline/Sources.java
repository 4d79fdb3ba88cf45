package dev.triptych.tour.timeline;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the source files that a recording names: under some folders, or among the lessons in this jar. */
public final class Sources {
    /** A recording may come from anywhere, so it can name only a source file, and none above a root. */
    private static final Pattern SOURCE_PATH = Pattern.compile("([^/\\\\.:]+/)*[^/\\\\:]+\\.(java|kt|scala|groovy)");

    private final List<Path> roots;

    public Sources(List<Path> roots) {
        this.roots = List.copyOf(roots);
    }

    /** Empty if the file is not found. */
    public List<String> linesOf(String file) {
        if (!SOURCE_PATH.matcher(file).matches()) {
            return List.of();
        }
        try (InputStream in = open(file)) {
            return in == null
                    ? List.of()
                    : new String(in.readAllBytes(), StandardCharsets.UTF_8)
                            .lines()
                            .toList();
        } catch (IOException | InvalidPathException unreadable) {
            return List.of(); // the page says that the source is missing
        }
    }

    private @Nullable InputStream open(String file) throws IOException {
        for (Path root : roots) {
            if (Files.isRegularFile(root.resolve(file))) {
                return Files.newInputStream(root.resolve(file));
            }
        }
        return Sources.class.getResourceAsStream("/" + file);
    }
}
