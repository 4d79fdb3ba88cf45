package dev.triptych.weaver;

import dev.triptych.weaver.bytecode.ClassFiles;
import dev.triptych.weaver.bytecode.WeavingException;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Weaves folders of classes in place, for compilers other than javac. Running it twice does no harm. */
public final class FolderWeaver {
    private FolderWeaver() {}

    public static void main(String[] args) {
        System.exit(run(List.of(args), System.out, System.err));
    }

    /** Returns the exit status. */
    public static int run(List<String> folders, PrintStream out, PrintStream err) {
        if (folders.isEmpty() || !folders.stream().allMatch(folder -> new File(folder).isDirectory())) {
            err.println("Usage: java -jar triptych-weaver.jar FOLDER...   Each must be a folder of class files.");
            return 2;
        }
        int woven = 0;
        List<String> errors = new ArrayList<>();
        for (String folder : folders) {
            try (Stream<Path> files = Files.walk(Path.of(folder).toRealPath())) {
                for (Path file : files.filter(path -> path.toString().endsWith(".class") && Files.isRegularFile(path))
                        .sorted()
                        .toList()) {
                    woven += weave(file, errors) ? 1 : 0;
                }
            } catch (IOException | UncheckedIOException e) {
                errors.add(folder + ": error: " + e);
            }
        }
        errors.forEach(err::println);
        out.println("Classes woven: " + woven);
        return errors.isEmpty() ? 0 : 1;
    }

    private static boolean weave(Path file, List<String> errors) throws IOException {
        try {
            return ClassFiles.weave(file);
        } catch (WeavingException e) {
            e.problems()
                    .forEach(problem ->
                            errors.add((problem.line() > 0 ? problem.sourceFile() + ":" + problem.line() : file)
                                    + ": error: " + problem.message()));
            return false;
        }
    }
}
