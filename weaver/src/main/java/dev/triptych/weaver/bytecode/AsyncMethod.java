package dev.triptych.weaver.bytecode;

import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_STRICT;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Weaves one method. Its body takes the frame as one more parameter, which is null until it has suspended. */
final class AsyncMethod {
    /** Coverage tools skip synthetic methods unless they are named like a lambda's. */
    private static final String BODY_PREFIX = "lambda$";

    private static final String INFIX = "$async$";

    private final ClassNode owner;
    private final MethodNode method;
    private final FrameClass frame;
    private final MethodNode body;
    private final String suffix;
    private final int frameSlot;
    private final @Nullable FieldNode self;

    AsyncMethod(ClassNode owner, MethodNode method, int number) {
        boolean isStatic = (method.access & ACC_STATIC) != 0;
        this.owner = owner;
        this.method = method;
        this.suffix = method.name.replaceFirst("^lambda\\$", "") + INFIX + number;
        this.frame = new FrameClass(owner, owner.name + INFIX + number);
        this.frameSlot = (Type.getArgumentsAndReturnSizes(method.desc) >> 2) - (isStatic ? 1 : 0);
        this.self = isStatic ? null : frame.addField("self", Type.getObjectType(owner.name));
        Type[] parameters = Stream.concat(Stream.of(Type.getArgumentTypes(method.desc)), Stream.of(frame.type))
                .toArray(Type[]::new);
        this.body = new MethodNode(
                ACC_PRIVATE | ACC_SYNTHETIC | (method.access & (ACC_STATIC | ACC_STRICT)),
                BODY_PREFIX + suffix,
                Type.getMethodDescriptor(Code.OBJECT, parameters),
                null,
                null);
    }

    /** A bridge has a copy of its target's annotations, and only calls it. */
    static boolean isAsync(MethodNode method) {
        boolean markedVoid = Library.isAsyncVoid(method)
                && method.instructions.size() > 0
                && (method.access & Opcodes.ACC_BRIDGE) == 0;
        return markedVoid || !Library.awaitsOf(method).isEmpty();
    }

    static boolean isWovenBody(MethodNode method) {
        return method.name.startsWith(BODY_PREFIX) && method.desc.contains(INFIX);
    }

    /** Changes the owner, and returns the frame class. */
    ClassNode weave() {
        moveCodeToBody();
        Allocations.moveAfterAwaits(owner.name, body);
        splitAtAwaits();
        Stub.write(method, this::callBody, frameSlot);
        owner.methods.add(body);
        addBridge();
        return frame.node;
    }

    private void moveCodeToBody() {
        body.instructions.add(method.instructions);
        body.tryCatchBlocks = method.tryCatchBlocks;
        body.localVariables = method.localVariables;
        body.maxLocals = method.maxLocals + 1;
        method.tryCatchBlocks = new ArrayList<>();
        method.localVariables = null;
        method.visibleLocalVariableAnnotations = null;
        method.invisibleLocalVariableAnnotations = null;
        Optional.ofNullable(body.localVariables)
                .ifPresent(variables -> variables.forEach(variable -> variable.index = shifted(variable.index)));
        for (AbstractInsnNode step : body.instructions.toArray()) {
            if (step instanceof VarInsnNode variable) {
                variable.var = shifted(variable.var);
            } else if (step instanceof IincInsnNode increment) {
                increment.var = shifted(increment.var);
            } else if (step instanceof FrameNode types) {
                insertFrameSlot(types.local);
            } else if (step.getOpcode() == Opcodes.RETURN) {
                body.instructions.insertBefore(
                        step,
                        new MethodInsnNode(
                                Opcodes.INVOKESTATIC, Library.TASK, "completedTask", "()L" + Library.TASK + ";"));
                body.instructions.set(step, new InsnNode(Opcodes.ARETURN));
            }
        }
    }

    private int shifted(int slot) {
        return slot < frameSlot ? slot : slot + 1;
    }

    private void insertFrameSlot(List<Object> locals) {
        int index = 0;
        for (int slot = 0; slot < frameSlot; index++) {
            if (index == locals.size()) {
                locals.add(Opcodes.TOP);
            }
            slot += Types.isWide(locals.get(index)) ? 2 : 1;
        }
        locals.add(index, frame.node.name);
    }

    private void splitAtAwaits() {
        Map<AbstractInsnNode, Types> types = Types.of(owner.name, body, Library::isAwait);
        if (types.isEmpty()) {
            return;
        }
        List<BitSet> live = Liveness.of(owner.name, body);
        AbstractInsnNode first = body.instructions.getFirst();
        Types onEntry =
                Objects.requireNonNull(Types.of(owner.name, body, first::equals).get(first));
        Map<AwaitPoint, String> sites = new LinkedHashMap<>();
        InsnList ahead = new InsnList();
        types.forEach((call, before) -> {
            AwaitPoint point = new AwaitPoint((MethodInsnNode) call, before, frame, frameSlot);
            sites.put(point, siteOf(call));
            ahead.add(point.suspendAndResume(
                    sites.size(), siteOf(call), live.get(body.instructions.indexOf(call)), onEntry, self));
        });
        sites.forEach((point, site) -> point.replaceCall(body.instructions, site));

        LabelNode start = new LabelNode();
        ahead.insert(Code.of(
                Code.load(frame.type, frameSlot),
                new MethodInsnNode(Opcodes.INVOKESTATIC, Library.FRAME, "stateOf", "(L" + Library.FRAME + ";)I"),
                new TableSwitchInsnNode(
                        1,
                        sites.size(),
                        start,
                        sites.keySet().stream().map(point -> point.resume).toArray(LabelNode[]::new))));
        // The method's own first instruction may have a frame too, and two cannot share a place.
        ahead.add(Code.of(start, onEntry.frameWith(), new InsnNode(Opcodes.NOP)));
        body.instructions.insert(ahead);
    }

    private String siteOf(AbstractInsnNode call) {
        int line = Problem.lineOf(call);
        return String.join(
                "/",
                owner.name.replace('/', '.'),
                method.name,
                Objects.requireNonNullElse(owner.sourceFile, ""),
                Integer.toString(line == 0 ? -1 : line));
    }

    /** The frame class cannot call the private body itself. The arguments mean nothing, as the body restores them. */
    private void addBridge() {
        MethodNode bridge = new MethodNode(
                ACC_STATIC | ACC_SYNTHETIC | (isInInterface() ? ACC_PUBLIC : 0),
                "resume$" + suffix,
                Type.getMethodDescriptor(Code.OBJECT, frame.type),
                null,
                null);
        if (self != null) {
            bridge.instructions.add(Code.of(Code.load(frame.type, 0), frame.access(Opcodes.GETFIELD, self)));
        }
        Stream.of(Type.getArgumentTypes(method.desc)).map(Code::zero).forEach(bridge.instructions::add);
        bridge.instructions.add(Code.of(Code.load(frame.type, 0), callBody(), new InsnNode(Opcodes.ARETURN)));
        owner.methods.add(bridge);
        frame.resumeBy(new MethodInsnNode(Opcodes.INVOKESTATIC, owner.name, bridge.name, bridge.desc, isInInterface()));
    }

    private MethodInsnNode callBody() {
        return new MethodInsnNode(
                self == null ? Opcodes.INVOKESTATIC : Opcodes.INVOKESPECIAL,
                owner.name,
                body.name,
                body.desc,
                isInInterface());
    }

    private boolean isInInterface() {
        return (owner.access & ACC_INTERFACE) != 0;
    }
}
