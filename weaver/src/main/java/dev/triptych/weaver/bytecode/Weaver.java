package dev.triptych.weaver.bytecode;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Turns the async methods of one class into state machines: a function from bytes to bytes. It loads no class, because
 * the types it needs are all in the method's own stack map.
 *
 * <p>Each async method becomes three things. Its body moves to a private method, which can be entered at any await. A
 * frame class holds the values that live across an await. And the method itself becomes a stub that calls the body.
 */
final class Weaver {
    private Weaver() {}

    /**
     * The class files to write beside {@code classFile}, by internal name, with the class itself last. Empty if there is
     * nothing to weave, as in a class that has been woven.
     */
    static Map<String, byte[]> weave(byte[] classFile) throws WeavingException {
        if (!new String(classFile, StandardCharsets.ISO_8859_1).contains(Library.ASYNC)) {
            return Map.of();
        }
        ClassNode owner = read(classFile);
        if (owner.name.equals(Library.ASYNC) || owner.methods.stream().anyMatch(AsyncMethod::isWovenBody)) {
            return Map.of();
        }
        List<Problem> problems = Misuse.in(owner);
        if (!problems.isEmpty()) {
            throw new WeavingException(problems);
        }
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (MethodNode method : List.copyOf(owner.methods)) {
            if (AsyncMethod.isAsync(method)) {
                ClassNode frame = new AsyncMethod(owner, method, files.size()).weave();
                files.put(frame.name, write(frame));
            }
        }
        if (!files.isEmpty()) {
            files.put(owner.name, write(owner));
        }
        return files;
    }

    private static ClassNode read(byte[] classFile) throws WeavingException {
        ClassNode node = new ClassNode();
        try {
            new ClassReader(classFile).accept(node, ClassReader.EXPAND_FRAMES);
        } catch (RuntimeException e) {
            throw new WeavingException(List.of(new Problem(
                    "",
                    0,
                    "The weaver cannot read this class (" + e.getMessage()
                            + "). Compile for an older release, or use a newer triptych-weaver.")));
        }
        return node;
    }

    private static byte[] write(ClassNode node) throws WeavingException {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        try {
            node.accept(writer);
            return writer.toByteArray();
        } catch (MethodTooLargeException e) {
            AbstractInsnNode inIt = node.methods.stream()
                    .filter(method -> method.name.equals(e.getMethodName()))
                    .findFirst()
                    .orElseThrow()
                    .instructions
                    .getLast();
            throw new WeavingException(List.of(Problem.at(
                    node,
                    inIt,
                    "As a state machine, this method passes the JVM's limit of 64 KB. Split it into smaller ones.")));
        } catch (ClassTooLargeException e) {
            throw new WeavingException(List.of(Problem.at(
                    node,
                    null,
                    "With its state machines, this class has too many constants for the JVM. Split it up.")));
        }
    }
}
