package dev.triptych.weaver.javac;

import com.sun.source.util.JavacTask;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Processes no annotation. It is a processor because only those are told where class files go. */
@SupportedAnnotationTypes("*")
public final class WeavingProcessor extends AbstractProcessor {
    public WeavingProcessor() {}

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
        super.init(environment);
        ProcessingEnvironment javac = unwrap(environment, 4);
        if (javac == null) {
            environment
                    .getMessager()
                    .printMessage(
                            Diagnostic.Kind.WARNING,
                            "Triptych can weave await only inside javac. Build with"
                                    + " Maven or Gradle, or run java -jar triptych-weaver.jar on the folder of classes afterwards.");
            return;
        }
        JavacTask task = JavacTask.instance(javac);
        task.addTaskListener(new WeavingListener(task, javac.getFiler()));
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        return false;
    }

    /** Gradle and IntelliJ wrap javac's environment, and javac accepts only its own. Each wrapper keeps it in a field. */
    private static @Nullable ProcessingEnvironment unwrap(@Nullable Object wrapper, int depth) {
        if (wrapper == null || depth == 0) {
            return null;
        }
        if (wrapper instanceof ProcessingEnvironment environment
                && wrapper.getClass().getName().startsWith("com.sun.tools.javac.")) {
            return environment;
        }
        if (Proxy.isProxyClass(wrapper.getClass())) {
            return unwrap(Proxy.getInvocationHandler(wrapper), depth - 1);
        }
        for (Field field : wrapper.getClass().getDeclaredFields()) {
            try {
                boolean mayHoldIt =
                        field.getType().isAssignableFrom(ProcessingEnvironment.class) && field.trySetAccessible();
                ProcessingEnvironment found = mayHoldIt ? unwrap(field.get(wrapper), depth - 1) : null;
                if (found != null) {
                    return found;
                }
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
        return null;
    }
}
