package dev.triptych.weaver.bytecode;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PROTECTED;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * The subclass of {@code AsyncFrame} for one method. Its fields have their values' exact types, so restoring one needs no
 * cast, and works even for a type that the method's class may not name. Awaits share the fields of each type.
 */
final class FrameClass {
    final ClassNode node = new ClassNode();
    final Type type;

    private final Map<Type, List<FieldNode>> fields = new HashMap<>();

    FrameClass(ClassNode owner, String name) {
        type = Type.getObjectType(name);
        node.visit(owner.version, ACC_FINAL | ACC_SUPER | ACC_SYNTHETIC, name, null, Library.FRAME, null);
        node.sourceFile = owner.sourceFile;
        add(
                0,
                "<init>",
                "()V",
                Code.of(
                        Code.load(type, 0),
                        new MethodInsnNode(Opcodes.INVOKESPECIAL, Library.FRAME, "<init>", "()V"),
                        new InsnNode(Opcodes.RETURN)));
        LabelNode exists = new LabelNode();
        add(
                ACC_STATIC,
                "orNew",
                Type.getMethodDescriptor(type, type),
                Code.of(
                        Code.load(type, 0),
                        new JumpInsnNode(Opcodes.IFNONNULL, exists),
                        new TypeInsnNode(Opcodes.NEW, name),
                        new InsnNode(Opcodes.DUP),
                        new MethodInsnNode(Opcodes.INVOKESPECIAL, name, "<init>", "()V"),
                        Code.store(type, 0),
                        exists,
                        new Types(List.of(name), List.of()).frameWith(),
                        Code.load(type, 0),
                        new InsnNode(Opcodes.ARETURN)));
    }

    /** Takes a frame or null from the stack, and leaves a frame. */
    MethodInsnNode orNew() {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, node.name, "orNew", Type.getMethodDescriptor(type, type));
    }

    void resumeBy(MethodInsnNode bridge) {
        add(
                ACC_PROTECTED,
                "resume",
                Type.getMethodDescriptor(Code.OBJECT),
                Code.of(Code.load(type, 0), bridge, new InsnNode(Opcodes.ARETURN)));
    }

    FieldNode addField(String name, Type fieldType) {
        FieldNode field = new FieldNode(ACC_SYNTHETIC, name, fieldType.getDescriptor(), null, null);
        node.fields.add(field);
        return field;
    }

    /** Hands out fields for the values of one await. */
    Function<Type, FieldNode> newAllotment() {
        Map<Type, Integer> used = new HashMap<>();
        return valueType -> {
            List<FieldNode> ofType = fields.computeIfAbsent(valueType, first -> new ArrayList<>());
            int index = used.merge(valueType, 1, Integer::sum) - 1;
            if (index == ofType.size()) {
                ofType.add(addField("value" + node.fields.size(), valueType));
            }
            return ofType.get(index);
        };
    }

    FieldInsnNode access(int opcode, FieldNode field) {
        return new FieldInsnNode(opcode, node.name, field.name, field.desc);
    }

    private void add(int access, String name, String descriptor, InsnList code) {
        MethodNode method = new MethodNode(access | ACC_SYNTHETIC, name, descriptor, null, null);
        method.instructions = code;
        node.methods.add(method);
    }
}
