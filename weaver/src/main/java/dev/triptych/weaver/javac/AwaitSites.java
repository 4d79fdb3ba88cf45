package dev.triptych.weaver.javac;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LineMap;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Where a source file awaits, noted while its trees are still as they were written. */
final class AwaitSites {
    private static final String ASYNC = "dev.triptych.tap.Async";

    private final Trees trees;
    private final CompilationUnitTree unit;
    private final NavigableMap<Long, Tree> byLine = new TreeMap<>();

    AwaitSites(Trees trees, CompilationUnitTree unit) {
        this.trees = trees;
        this.unit = unit;
    }

    /** Adds the awaits, and the marks of {@code AsyncVoid}, in a top-level class that has just been analysed. */
    void scan(@Nullable TypeElement type) {
        TreePath path = type == null ? null : trees.getPath(type);
        if (path == null) {
            return;
        }
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
                note(new TreePath(getCurrentPath(), call.getMethodSelect()));
                return super.visitMethodInvocation(call, null);
            }

            @Override
            public @Nullable Void visitMemberReference(MemberReferenceTree reference, @Nullable Void unused) {
                note(getCurrentPath());
                return super.visitMemberReference(reference, null);
            }

            @Override
            public @Nullable Void visitAnnotation(AnnotationTree annotation, @Nullable Void unused) {
                note(new TreePath(getCurrentPath(), annotation.getAnnotationType()));
                return null;
            }
        }.scan(path, null);
    }

    private void note(TreePath path) {
        Element used = trees.getElement(path);
        if (used != null && (isNamed(used, ASYNC + "Void") || isNamed(used.getEnclosingElement(), ASYNC))) {
            long position = trees.getSourcePositions().getStartPosition(unit, path.getLeaf());
            LineMap lines = unit.getLineMap(); // null under -g:none
            byLine.putIfAbsent((position < 0 || lines == null) ? 0 : lines.getLineNumber(position), path.getLeaf());
        }
    }

    private static boolean isNamed(@Nullable Element element, String name) {
        return element instanceof TypeElement type && type.getQualifiedName().contentEquals(name);
    }

    boolean isEmpty() {
        return byLine.isEmpty();
    }

    /** Fails the build at the site on that line, or else the nearest before it, or else the first. */
    void error(int line, String message) {
        var site = Objects.requireNonNullElse(byLine.floorEntry((long) line), byLine.firstEntry());
        trees.printMessage(Diagnostic.Kind.ERROR, message, site.getValue(), unit);
    }
}
