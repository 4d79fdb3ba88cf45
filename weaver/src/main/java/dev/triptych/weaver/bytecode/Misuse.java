package dev.triptych.weaver.bytecode;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the awaits that cannot work. */
final class Misuse {
    private static final Set<String> RESULT_TYPES = Set.of(Library.TASK, Library.FUTURE, Library.STAGE);
    private static final Set<String> LOCKING = Set.of("lock", "lockInterruptibly", "tryLock");

    private final MethodNode method;

    private Misuse(MethodNode method) {
        this.method = method;
    }

    static List<Problem> in(ClassNode owner) {
        List<Problem> problems = new ArrayList<>();
        for (MethodNode method : owner.methods) {
            Misuse check = new Misuse(method);
            if (Library.isAsyncVoid(method) && !check.returnsVoid() && (method.access & Opcodes.ACC_BRIDGE) == 0) {
                problems.add(
                        Problem.at(
                                owner,
                                method.instructions.getLast(),
                                "@AsyncVoid is only for a void method. Remove it: a method that returns a task needs no mark."));
            }
            for (AbstractInsnNode instruction : method.instructions) {
                String message = Library.isAwait(instruction) ? check.ofAwait(instruction) : ofReference(instruction);
                if (message != null) {
                    problems.add(Problem.at(owner, instruction, message));
                }
            }
        }
        return problems;
    }

    private static @Nullable String ofReference(AbstractInsnNode instruction) {
        boolean refersToAwait = instruction instanceof InvokeDynamicInsnNode dynamic
                && Stream.of(dynamic.bsmArgs)
                        .anyMatch(argument -> argument instanceof Handle handle
                                && handle.getOwner().equals(Library.ASYNC));
        return refersToAwait
                ? "await cannot be a method reference. Call it in a loop, or in a lambda that returns a task."
                : null;
    }

    private @Nullable String ofAwait(AbstractInsnNode await) {
        if (method.name.startsWith("<")) {
            return "await cannot be used in a constructor or initialiser. Move it to a static method that returns a task.";
        }
        if (returnsVoid()
                ? !Library.isAsyncVoid(method)
                : !RESULT_TYPES.contains(Type.getReturnType(method.desc).getInternalName())) {
            return method.name.startsWith("lambda$")
                    ? "await needs its lambda to return Task, CompletableFuture or CompletionStage. Use a loop in place of the lambda, or call an @AsyncVoid method from it."
                    : "await needs its method to return Task, CompletableFuture or CompletionStage. Change the return type, or mark a void event handler @AsyncVoid.";
        }
        if ((method.access & Opcodes.ACC_SYNCHRONIZED) != 0 || isUnderMonitor(await)) {
            return "await cannot be used under synchronized, since the method may go on in another thread. Await outside it, or use AsyncLock.";
        }
        return isUnderLock(await)
                ? "await cannot be used between lock() and unlock(), since the method may go on in another thread. Await outside them, or use AsyncLock."
                : null;
    }

    private boolean returnsVoid() {
        return method.desc.endsWith(")V");
    }

    /** A synchronized block is guarded by a handler that does nothing but leave the monitor. */
    private boolean isUnderMonitor(AbstractInsnNode await) {
        return cleanUpsAround(await)
                .anyMatch(handler -> from(handler).limit(3).anyMatch(step -> step.getOpcode() == Opcodes.MONITOREXIT));
    }

    /** Either a finally around the await unlocks, or it stands between a lock and an unlock. */
    private boolean isUnderLock(AbstractInsnNode await) {
        boolean held = false;
        boolean locks = false;
        for (AbstractInsnNode step = method.instructions.getFirst(); step != await; step = step.getNext()) {
            if (isLock(step)) {
                locks = true;
                held |= ((MethodInsnNode) step).desc.equals("()V"); // a tryLock may have failed
            } else if (isUnlock(step)) {
                held = false;
            }
        }
        return (locks && cleanUpsAround(await).anyMatch(Misuse::unlocksFirst))
                || (held && from(await).anyMatch(Misuse::isUnlock));
    }

    /** A finally that first takes a lock of its own did not hold it around the await. */
    private static boolean unlocksFirst(LabelNode handler) {
        return from(handler)
                .takeWhile(step -> step.getOpcode() != Opcodes.ATHROW && !isLock(step))
                .anyMatch(Misuse::isUnlock);
    }

    private static boolean isLock(AbstractInsnNode step) {
        return step instanceof MethodInsnNode call && LOCKING.contains(call.name) && call.desc.matches(".*\\)[VZ]");
    }

    private static boolean isUnlock(AbstractInsnNode step) {
        return step instanceof MethodInsnNode call && call.name.equals("unlock") && call.desc.equals("()V");
    }

    /** The handlers of the finally and synchronized blocks that enclose an instruction. */
    private Stream<LabelNode> cleanUpsAround(AbstractInsnNode instruction) {
        InsnList code = method.instructions;
        int index = code.indexOf(instruction);
        return method.tryCatchBlocks.stream()
                .filter(block ->
                        block.type == null && code.indexOf(block.start) <= index && index < code.indexOf(block.end))
                .map(block -> block.handler);
    }

    private static Stream<AbstractInsnNode> from(AbstractInsnNode start) {
        return Stream.iterate(start, Objects::nonNull, AbstractInsnNode::getNext)
                .filter(step -> step.getOpcode() >= 0);
    }
}
