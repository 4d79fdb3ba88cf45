package dev.triptych.weaver.bytecode;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;

/** Finds the locals that may still be read, by the code that follows an instruction or by a handler of that code. */
final class Liveness extends Analyzer<BasicValue> {
    private final List<Set<Integer>> successors;
    private final List<Set<Integer>> handlers;

    private Liveness(int size) {
        super(new BasicInterpreter());
        successors = Stream.<Set<Integer>>generate(HashSet::new).limit(size).toList();
        handlers = Stream.<Set<Integer>>generate(HashSet::new).limit(size).toList();
    }

    /** The live slots before each instruction, by its index. */
    static List<BitSet> of(String owner, MethodNode method) {
        Liveness flow = new Liveness(method.instructions.size());
        try {
            flow.analyzeAndComputeMaxs(owner, method);
        } catch (AnalyzerException e) {
            throw new IllegalStateException("The bytecode of " + owner + "." + method.name + " is not valid.", e);
        }
        return flow.solve(method.instructions.toArray());
    }

    @Override
    protected void newControlFlowEdge(int from, int to) {
        successors.get(from).add(to);
    }

    @Override
    protected boolean newControlFlowExceptionEdge(int from, int to) {
        handlers.get(from).add(to);
        return true;
    }

    private List<BitSet> solve(AbstractInsnNode[] code) {
        List<BitSet> live = Stream.generate(BitSet::new).limit(code.length).toList();
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int index = code.length - 1; index >= 0; index--) {
                BitSet before = new BitSet();
                successors.get(index).forEach(next -> before.or(live.get(next)));
                if (code[index] instanceof VarInsnNode variable) {
                    before.set(variable.var, variable.getOpcode() < Opcodes.ISTORE);
                } else if (code[index] instanceof IincInsnNode increment) {
                    before.set(increment.var);
                }
                handlers.get(index).forEach(handler -> before.or(live.get(handler)));
                changed |= !before.equals(live.get(index));
                live.get(index).or(before);
            }
        }
        return live;
    }
}
