package dev.triptych.weaver.bytecode;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Handles {@code new Foo(a(), await(t))}. An object that has not been constructed cannot be stored in a field, so nulls
 * hold its place while the arguments are evaluated, and it is made just before its constructor runs. The first
 * {@code NEW} stays, and is dropped, so that its class is still initialised first.
 */
final class Allocations {
    private Allocations() {}

    static void moveAfterAwaits(String owner, MethodNode method) {
        Map<AbstractInsnNode, Types> types =
                Types.of(owner, method, step -> Library.isAwait(step) || isConstructorCall(step));
        Set<Object> pending = types.entrySet().stream()
                .filter(entry -> Library.isAwait(entry.getKey()))
                .flatMap(entry -> Stream.concat(entry.getValue().locals().stream(), entry.getValue().stack().stream()))
                .filter(AbstractInsnNode.class::isInstance)
                .collect(Collectors.toSet());
        for (AbstractInsnNode step : method.instructions.toArray()) {
            if (step instanceof FrameNode frame) {
                Stream.of(frame.local, frame.stack)
                        .forEach(list -> list.replaceAll(
                                type -> type instanceof LabelNode label && pending.contains(Types.instructionAt(label))
                                        ? Opcodes.NULL
                                        : type));
            }
        }
        int firstSpare = method.maxLocals;
        types.forEach((step, before) -> {
            if (isConstructorCall(step)) {
                construct(method, (MethodInsnNode) step, Types.values(before.stack()), pending, firstSpare);
            }
        });
        for (Object allocation : pending) {
            method.instructions.insert(
                    (AbstractInsnNode) allocation,
                    Code.of(new InsnNode(Opcodes.POP), new InsnNode(Opcodes.ACONST_NULL)));
        }
    }

    private static boolean isConstructorCall(AbstractInsnNode step) {
        return step instanceof MethodInsnNode call && call.name.equals("<init>");
    }

    private static void construct(
            MethodNode method, MethodInsnNode call, List<Object> stack, Set<Object> pending, int firstSpare) {
        Type[] arguments = Type.getArgumentTypes(call.desc);
        int receiver = stack.size() - arguments.length - 1;
        if (!pending.contains(stack.get(receiver))) {
            return;
        }
        boolean resultIsKept = receiver > 0 && stack.get(receiver - 1) == stack.get(receiver);
        InsnList before = Code.of(
                new InsnNode(resultIsKept ? Opcodes.POP2 : Opcodes.POP), new TypeInsnNode(Opcodes.NEW, call.owner));
        if (resultIsKept) {
            before.add(new InsnNode(Opcodes.DUP));
        }
        InsnList after = new InsnList();
        int slot = firstSpare;
        for (Type argument : arguments) {
            before.insert(Code.store(argument, slot));
            before.add(Code.load(argument, slot));
            if (Code.isReference(argument)) {
                after.add(Code.of(new InsnNode(Opcodes.ACONST_NULL), Code.store(argument, slot)));
            }
            slot += argument.getSize();
        }
        method.instructions.insertBefore(call, before);
        method.instructions.insert(call, after);
        method.maxLocals = Math.max(method.maxLocals, slot);
    }
}
