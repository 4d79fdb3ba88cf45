package dev.triptych.weaver.javac;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Plugin;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.Trees;

/** Starts by itself, and makes each await a compile error if the processor did not, so that none stays unwoven in silence. */
public final class UnwovenGuard implements Plugin {
    public UnwovenGuard() {}

    @Override
    public String getName() {
        return "TriptychUnwovenGuard";
    }

    @Override
    public boolean autoStart() {
        return true;
    }

    @Override
    public void init(JavacTask task, String... args) {
        task.addTaskListener(new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
                if (event.getKind() != TaskEvent.Kind.ANALYZE || new Compilation(task.getElements()).isWoven()) {
                    return;
                }
                AwaitSites sites = new AwaitSites(Trees.instance(task), event.getCompilationUnit());
                sites.scan(event.getTypeElement());
                if (!sites.isEmpty()) {
                    sites.error(
                            0,
                            "This would not be woven, because Triptych's annotation processor has not started. Put"
                                    + " triptych-weaver first on the processor path, and do not pass -proc:none or -processor.");
                }
            }
        });
    }
}
