package dev.triptych.weaver.bytecode;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;

/**
 * Why a class cannot be woven.
 *
 * @param line in the source file, or 0 if the class was compiled without line numbers
 * @param message the cause and the cure
 */
public record Problem(String sourceFile, int line, String message) {
    static Problem at(ClassNode owner, @Nullable AbstractInsnNode instruction, String message) {
        return new Problem(Objects.requireNonNullElse(owner.sourceFile, owner.name), lineOf(instruction), message);
    }

    static int lineOf(@Nullable AbstractInsnNode instruction) {
        for (AbstractInsnNode earlier = instruction; earlier != null; earlier = earlier.getPrevious()) {
            if (earlier instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }
}
