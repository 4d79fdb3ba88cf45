package dev.triptych.weaver.bytecode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Weaves class files where they lie. */
public final class ClassFiles {
    private ClassFiles() {}

    /** Returns whether there was anything to weave. The class is written last, so that it never lacks its frames. */
    public static boolean weave(Path classFile) throws IOException, WeavingException {
        Map<String, byte[]> woven = Weaver.weave(Files.readAllBytes(classFile));
        for (var file : woven.entrySet()) {
            String name = file.getKey();
            Files.write(
                    classFile.resolveSibling(name.substring(name.lastIndexOf('/') + 1) + ".class"), file.getValue());
        }
        return !woven.isEmpty();
    }
}
