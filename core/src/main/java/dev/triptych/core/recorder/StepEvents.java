package dev.triptych.core.recorder;

import dev.triptych.core.SynchronizationContext;
import jdk.jfr.Label;
import jdk.jfr.Name;

/** An event type for each kind of step, so that each can be switched off alone. */
final class StepEvents {
    private StepEvents() {}

    static void emit(Step step) {
        StepEvent event = of(step.kind);
        if (!event.isEnabled()) {
            return;
        }
        event.begin(); // before the slow part, which would otherwise let an effect on another thread come first
        event.end();
        Caller caller = step.caller != null ? step.caller : Caller.find();
        Site site = step.site != null ? step.site : caller.site();
        event.id = step.id;
        event.label = step.label;
        event.detail = step.detail;
        event.related = step.related;
        event.queueLength = step.queueLength;
        event.stackDepth = caller.depth();
        event.context = Names.of(SynchronizationContext.current());
        event.file = site.file();
        event.line = site.line();
        event.commit();
    }

    static StepEvent of(Step.Kind kind) {
        return switch (kind) {
            case BEGUN -> new Begun();
            case COMPLETED -> new Completed();
            case CONTINUATION -> new Continuation();
            case CONTEXT_POST -> new ContextPost();
            case QUEUED -> new Queued();
            case DEQUEUED -> new Dequeued();
            case DEFERRED -> new Deferred();
            case BLOCKED -> new Blocked();
            case UNBLOCKED -> new Unblocked();
            case THREAD_ADDED -> new ThreadAdded();
            case NAMED -> new Named();
            case MARK -> new Mark();
        };
    }

    @Name("triptych.Begun")
    @Label("Operation Begun")
    static final class Begun extends StepEvent {}

    @Name("triptych.Completed")
    @Label("Operation Completed")
    static final class Completed extends StepEvent {}

    @Name("triptych.Continuation")
    @Label("Continuation Started")
    static final class Continuation extends StepEvent {}

    @Name("triptych.ContextPost")
    @Label("Posted to a Context")
    static final class ContextPost extends StepEvent {}

    @Name("triptych.Queued")
    @Label("Queued on a Port, Pool or Loop")
    static final class Queued extends StepEvent {}

    @Name("triptych.Dequeued")
    @Label("Taken from a Queue")
    static final class Dequeued extends StepEvent {}

    @Name("triptych.Deferred")
    @Label("Deferred by the Stack Guard")
    static final class Deferred extends StepEvent {}

    @Name("triptych.Blocked")
    @Label("Thread Blocked")
    static final class Blocked extends StepEvent {}

    @Name("triptych.Unblocked")
    @Label("Thread Unblocked")
    static final class Unblocked extends StepEvent {}

    @Name("triptych.ThreadAdded")
    @Label("Thread Added for Blocking")
    static final class ThreadAdded extends StepEvent {}

    @Name("triptych.Named")
    @Label("Operation Named")
    static final class Named extends StepEvent {}

    @Name("triptych.Mark")
    @Label("Mark")
    static final class Mark extends StepEvent {}
}
