package dev.triptych.weaver.bytecode;

import static dev.triptych.weaver.bytecode.Library.OBJECT;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * What an async method becomes, with its signature and annotations as they were:
 *
 * <pre>
 * save the thread's locals and context
 * try { result = body(arguments, null); } catch (Throwable e) { result = thrown(e); }
 * return exit(result, what was saved)
 * </pre>
 */
final class Stub {
    private Stub() {}

    static void write(MethodNode method, Supplier<MethodInsnNode> callBody, int firstFreeSlot) {
        int thread = firstFreeSlot;
        int locals = thread + 1;
        int context = thread + 2;
        int voidContext = thread + 3;
        boolean isVoid = method.desc.endsWith(")V");
        InsnList code = method.instructions;
        code.add(Code.of(
                Library.call("thread", OBJECT),
                new InsnNode(Opcodes.DUP),
                new InsnNode(Opcodes.DUP),
                Code.store(Code.OBJECT, thread),
                Library.call("locals", OBJECT, OBJECT),
                Code.store(Code.OBJECT, locals),
                Library.call("context", OBJECT, OBJECT),
                Code.store(Code.OBJECT, context)));
        List<Object> slots = new ArrayList<>(Collections.nCopies(firstFreeSlot, Opcodes.TOP));
        slots.addAll(List.of(OBJECT, OBJECT, OBJECT));
        if (isVoid) {
            code.add(Code.of(Library.call("enterVoid", Library.CONTEXT), Code.store(Code.OBJECT, voidContext)));
            slots.add(Library.CONTEXT);
        }

        Types types = new Types(slots, List.of());
        LabelNode start = new LabelNode();
        LabelNode end = new LabelNode();
        LabelNode handler = new LabelNode();
        LabelNode exit = new LabelNode();
        code.add(start);
        loadArguments(method);
        code.add(Code.of(new InsnNode(Opcodes.ACONST_NULL), callBody.get(), end, new JumpInsnNode(Opcodes.GOTO, exit)));
        code.add(Code.of(
                handler, types.frameWith(Library.THROWABLE), Library.call("thrown", OBJECT, Library.THROWABLE)));
        method.tryCatchBlocks.add(new TryCatchBlockNode(start, end, handler, Library.THROWABLE));

        boolean givesTask =
                isVoid || Type.getReturnType(method.desc).getInternalName().equals(Library.TASK);
        code.add(Code.of(
                exit,
                types.frameWith(OBJECT),
                Code.load(Code.OBJECT, thread),
                Code.load(Code.OBJECT, locals),
                Code.load(Code.OBJECT, context),
                Library.call(
                        givesTask ? "exitWithTask" : "exitWithFuture",
                        givesTask ? Library.TASK : Library.FUTURE,
                        OBJECT,
                        OBJECT,
                        OBJECT,
                        OBJECT)));
        if (isVoid) {
            code.add(Code.of(
                    Code.load(Code.OBJECT, voidContext),
                    Library.call("exitVoid", null, Library.TASK, Library.CONTEXT)));
        }
        code.add(new InsnNode(isVoid ? Opcodes.RETURN : Opcodes.ARETURN));
    }

    private static void loadArguments(MethodNode method) {
        int slot = 0;
        if ((method.access & Opcodes.ACC_STATIC) == 0) {
            method.instructions.add(Code.load(Code.OBJECT, slot++));
        }
        for (Type argument : Type.getArgumentTypes(method.desc)) {
            method.instructions.add(Code.load(argument, slot));
            slot += argument.getSize();
        }
    }
}
