package dev.triptych.weaver.bytecode;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The names of what woven code calls. They are text, because the weaver does not depend on the library. */
final class Library {
    static final String ASYNC = "dev/triptych/tap/Async";
    static final String METHODS = "dev/triptych/tap/AsyncMethods";
    static final String FRAME = "dev/triptych/tap/AsyncFrame";
    static final String TASK = "dev/triptych/tap/Task";
    static final String AWAITABLE = "dev/triptych/tap/Awaitable";
    static final String AWAITER = "dev/triptych/tap/Awaiter";
    static final String CONTEXT = "dev/triptych/core/SynchronizationContext";
    static final String FUTURE = "java/util/concurrent/CompletableFuture";
    static final String STAGE = "java/util/concurrent/CompletionStage";
    static final String OBJECT = "java/lang/Object";
    static final String THROWABLE = "java/lang/Throwable";

    private Library() {}

    static boolean isAwait(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call && call.owner.equals(ASYNC) && call.name.equals("await");
    }

    static List<MethodInsnNode> awaitsOf(MethodNode method) {
        return Stream.of(method.instructions.toArray())
                .filter(Library::isAwait)
                .map(MethodInsnNode.class::cast)
                .toList();
    }

    static boolean isAsyncVoid(MethodNode method) {
        return method.invisibleAnnotations != null
                && method.invisibleAnnotations.stream()
                        .anyMatch(annotation -> annotation.desc.equals("L" + ASYNC + "Void;"));
    }

    /** A call of a static method of {@code AsyncMethods}, with its types as internal names. A null result is void. */
    static MethodInsnNode call(String name, @Nullable String result, String... parameters) {
        Type[] types = Stream.of(parameters).map(Type::getObjectType).toArray(Type[]::new);
        return new MethodInsnNode(
                Opcodes.INVOKESTATIC,
                METHODS,
                name,
                Type.getMethodDescriptor(result == null ? Type.VOID_TYPE : Type.getObjectType(result), types));
    }
}
