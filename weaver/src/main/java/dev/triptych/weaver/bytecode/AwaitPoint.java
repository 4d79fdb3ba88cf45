package dev.triptych.weaver.bytecode;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * One await. In place of the call stands
 *
 * <pre>
 *           dup; isCompleted(); goto check
 * proceed:  result()                          in the user's try block and on the user's line
 * </pre>
 *
 * and ahead of the method's own code
 *
 * <pre>
 * check:    if completed, goto proceed
 *           save the operands and live locals; return the frame
 * resume:   restore them; goto proceed
 * </pre>
 *
 * That code has no line, so debuggers step over it and coverage tools show no branch on the user's line.
 */
final class AwaitPoint {
    final LabelNode resume = new LabelNode();

    private final LabelNode check = new LabelNode();
    private final LabelNode proceed = new LabelNode();
    private final MethodInsnNode call;
    private final FrameClass frame;
    private final int frameSlot;
    private final String given;

    /** What is asked and kept: a task, or an awaiter. */
    private final String awaited;

    /** Without the await's own arguments. */
    private final Types types;

    AwaitPoint(MethodInsnNode call, Types before, FrameClass frame, int frameSlot) {
        Type[] arguments = Type.getArgumentTypes(call.desc);
        this.call = call;
        this.frame = frame;
        this.frameSlot = frameSlot;
        this.given = arguments[0].getInternalName();
        this.awaited = given.equals(Library.AWAITABLE) ? Library.AWAITER : Library.TASK;
        this.types = new Types(
                before.locals(), before.stack().subList(0, before.stack().size() - arguments.length));
    }

    void replaceCall(InsnList method, String site) {
        InsnList code = new InsnList();
        for (int declared = Type.getArgumentTypes(call.desc).length - 1; declared > 0; declared--) {
            code.add(new InsnNode(Opcodes.POP));
        }
        if (!given.equals(Library.TASK)) {
            code.add(Library.call("prepare", awaited, given));
        }
        boolean isInterface = awaited.equals(Library.AWAITER);
        code.add(Code.of(
                new InsnNode(Opcodes.DUP),
                new MethodInsnNode(
                        isInterface ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL, awaited, "isCompleted", "()Z"),
                new JumpInsnNode(Opcodes.GOTO, check),
                proceed,
                types.frameWith(awaited),
                new LdcInsnNode(site),
                Library.call("result", Library.OBJECT, awaited, "java/lang/String")));
        method.insert(call, code);
        method.remove(call);
    }

    /**
     * The code that suspends and resumes.
     *
     * @param self the field for {@code this}, or null in a static method
     */
    InsnList suspendAndResume(int state, String site, BitSet live, Types onEntry, @Nullable FieldNode self) {
        Function<Type, FieldNode> fields = frame.newAllotment();
        InsnList save = Code.of(
                check,
                types.frameWith(awaited, Opcodes.INTEGER),
                new JumpInsnNode(Opcodes.IFNE, proceed),
                loadFrame(),
                frame.orNew(),
                new InsnNode(Opcodes.DUP),
                Code.store(frame.type, frameSlot),
                new InsnNode(Opcodes.SWAP),
                new LdcInsnNode(state),
                new LdcInsnNode(site),
                new MethodInsnNode(
                        Opcodes.INVOKEVIRTUAL, Library.FRAME, "suspend", "(Ljava/lang/Object;ILjava/lang/String;)V"));
        InsnList restore = new InsnList();
        moveOperands(save, restore, fields);
        if (self != null) {
            save.add(Code.of(loadFrame(), Code.load(Code.OBJECT, 0), frame.access(Opcodes.PUTFIELD, self)));
        }
        for (int slot = self == null ? 0 : 1; slot < types.locals().size(); slot++) {
            if (slot != frameSlot) {
                moveLocal(slot, live.get(slot), save, restore, fields);
            }
        }
        save.add(Code.of(loadFrame(), new InsnNode(Opcodes.ARETURN), resume, onEntry.frameWith()));
        save.add(restore);
        save.add(Code.of(
                loadFrame(),
                new MethodInsnNode(Opcodes.INVOKEVIRTUAL, Library.FRAME, "takeAwaited", "()Ljava/lang/Object;"),
                new TypeInsnNode(Opcodes.CHECKCAST, awaited),
                new JumpInsnNode(Opcodes.GOTO, proceed)));
        return save;
    }

    private void moveOperands(InsnList save, InsnList restore, Function<Type, FieldNode> fields) {
        List<Object> operands = Types.values(types.stack());
        Collections.reverse(operands);
        for (Object operand : operands) {
            Type type = Types.holderOf(operand);
            if (type == null) {
                save.add(new InsnNode(Opcodes.POP));
                restore.insert(new InsnNode(Opcodes.ACONST_NULL));
                continue;
            }
            FieldNode field = fields.apply(type);
            save.add(loadFrame());
            save.add(
                    type.getSize() == 1
                            ? Code.of(new InsnNode(Opcodes.SWAP))
                            : Code.of(new InsnNode(Opcodes.DUP_X2), new InsnNode(Opcodes.POP)));
            save.add(frame.access(Opcodes.PUTFIELD, field));
            restore.insert(take(field, type));
        }
    }

    /** A dead reference comes back as null, so that it can be collected. A dead number is kept, for debuggers. */
    private void moveLocal(int slot, boolean live, InsnList save, InsnList restore, Function<Type, FieldNode> fields) {
        Object local = types.locals().get(slot);
        Type type = Types.holderOf(local);
        if (type != null && (live || !Code.isReference(type))) {
            FieldNode field = fields.apply(type);
            save.add(Code.of(loadFrame(), Code.load(type, slot), frame.access(Opcodes.PUTFIELD, field)));
            restore.add(take(field, type));
            restore.add(Code.store(type, slot));
        } else if (!local.equals(Opcodes.TOP)) {
            restore.add(Code.of(new InsnNode(Opcodes.ACONST_NULL), Code.store(Code.OBJECT, slot)));
        }
    }

    /** Pushes a field's value, and lets go of it. */
    private InsnList take(FieldNode field, Type type) {
        InsnList code = Code.of(loadFrame(), frame.access(Opcodes.GETFIELD, field));
        if (Code.isReference(type)) {
            code.add(Code.of(loadFrame(), new InsnNode(Opcodes.ACONST_NULL), frame.access(Opcodes.PUTFIELD, field)));
        }
        return code;
    }

    private VarInsnNode loadFrame() {
        return Code.load(frame.type, frameSlot);
    }
}
