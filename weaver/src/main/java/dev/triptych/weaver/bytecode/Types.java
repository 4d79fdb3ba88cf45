package dev.triptych.weaver.bytecode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * What the verifier knows just before an instruction, in ASM's notation for frames. Each list has an entry for each
 * slot, so a {@code long} or {@code double} is followed by {@code TOP}.
 */
record Types(List<Object> locals, List<Object> stack) {
    /** For each reachable instruction that is wanted. An object not yet constructed appears as its {@code NEW}. */
    static Map<AbstractInsnNode, Types> of(String owner, MethodNode method, Predicate<AbstractInsnNode> wanted) {
        AnalyzerAdapter analyzer = new AnalyzerAdapter(owner, method.access, method.name, method.desc, null);
        Map<Label, AbstractInsnNode> allocations = new HashMap<>();
        Map<AbstractInsnNode, Types> found = new LinkedHashMap<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (analyzer.stack != null && wanted.test(instruction)) {
                found.put(instruction, new Types(new ArrayList<>(analyzer.locals), new ArrayList<>(analyzer.stack)));
            }
            instruction.accept(analyzer);
            if (instruction.getOpcode() == Opcodes.NEW && analyzer.stack != null) {
                allocations.put((Label) analyzer.stack.get(analyzer.stack.size() - 1), instruction);
            } else if (instruction instanceof LabelNode label) {
                allocations.put(label.getLabel(), instructionAt(label));
            }
        }
        for (Types types : found.values()) {
            types.locals.replaceAll(type -> type instanceof Label label ? allocations.get(label) : type);
            types.stack.replaceAll(type -> type instanceof Label label ? allocations.get(label) : type);
        }
        return found;
    }

    /** The instruction that a label marks, or the last node if none follows. */
    static AbstractInsnNode instructionAt(LabelNode label) {
        AbstractInsnNode node = label;
        while (node.getOpcode() < 0 && node.getNext() != null) {
            node = node.getNext();
        }
        return node;
    }

    /** The type to hold such a value in, or null if there is nothing to hold: an unused slot, or a certain null. */
    static @Nullable Type holderOf(Object type) {
        if (type instanceof String name) {
            return Type.getObjectType(name);
        }
        return Map.of(
                        Opcodes.INTEGER,
                        Type.INT_TYPE,
                        Opcodes.FLOAT,
                        Type.FLOAT_TYPE,
                        Opcodes.LONG,
                        Type.LONG_TYPE,
                        Opcodes.DOUBLE,
                        Type.DOUBLE_TYPE)
                .get(type);
    }

    static boolean isWide(Object type) {
        return type.equals(Opcodes.LONG) || type.equals(Opcodes.DOUBLE);
    }

    /** One entry for each value, as a frame lists them. */
    static List<Object> values(List<Object> slots) {
        List<Object> values = new ArrayList<>();
        for (int slot = 0; slot < slots.size(); slot += isWide(slots.get(slot)) ? 2 : 1) {
            values.add(slots.get(slot));
        }
        return values;
    }

    /** These types with more on the stack. */
    FrameNode frameWith(Object... pushed) {
        Object[] localValues = values(locals).toArray();
        Object[] stackValues =
                Stream.concat(values(stack).stream(), Stream.of(pushed)).toArray();
        return new FrameNode(Opcodes.F_NEW, localValues.length, localValues, stackValues.length, stackValues);
    }
}
