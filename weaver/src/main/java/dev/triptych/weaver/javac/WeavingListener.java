package dev.triptych.weaver.javac;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.Trees;
import dev.triptych.weaver.bytecode.ClassFiles;
import dev.triptych.weaver.bytecode.WeavingException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javax.annotation.processing.Filer;
import javax.lang.model.util.Elements;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** Weaves each class file as soon as javac has written it, so that a later error leaves nothing unwoven on disk. */
final class WeavingListener implements TaskListener {
    private final Trees trees;
    private final Elements elements;
    private final Filer filer;
    private final Map<JavaFileObject, AwaitSites> sitesBySource = new HashMap<>();

    WeavingListener(JavacTask task, Filer filer) {
        this.trees = Trees.instance(task);
        this.elements = task.getElements();
        this.filer = filer;
        new Compilation(elements).markWoven(true);
    }

    @Override
    public void finished(TaskEvent event) {
        switch (event.getKind()) {
            case ANALYZE ->
                sitesBySource
                        .computeIfAbsent(
                                event.getSourceFile(), first -> new AwaitSites(trees, event.getCompilationUnit()))
                        .scan(event.getTypeElement());
            case GENERATE -> {
                AwaitSites sites = sitesBySource.get(event.getSourceFile());
                if (sites != null && !sites.isEmpty()) {
                    weave(elements.getBinaryName(event.getTypeElement()).toString(), sites);
                }
            }
            case COMPILATION -> new Compilation(elements).markWoven(false);
            default -> {}
        }
    }

    private void weave(String binaryName, AwaitSites sites) {
        try {
            Path file = classFileOf(binaryName);
            try {
                if (Files.exists(file)) { // after an error, javac announces classes that it has not written
                    ClassFiles.weave(file);
                }
            } catch (WeavingException e) {
                e.problems().forEach(problem -> sites.error(problem.line(), problem.message()));
                Files.delete(file);
            }
        } catch (IOException e) {
            sites.error(0, "The class " + binaryName + " could not be woven: " + e.getMessage());
        }
    }

    private Path classFileOf(String binaryName) throws IOException {
        int dot = binaryName.lastIndexOf('.');
        URI uri = filer.getResource(
                        StandardLocation.CLASS_OUTPUT,
                        binaryName.substring(0, Math.max(dot, 0)),
                        binaryName.substring(dot + 1) + ".class")
                .toUri();
        if (!"file".equals(uri.getScheme())) {
            throw new IOException("its class file is not on disk. Give javac a folder with -d.");
        }
        return Path.of(uri);
    }
}
