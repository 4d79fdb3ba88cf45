package dev.triptych.core.recorder;

import dev.triptych.core.SynchronizationContext;
import dev.triptych.core.recorder.Step.Kind;
import dev.triptych.core.runtime.Tracer;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes in what the hooks tell: it keeps the ledger for the dump, and makes a step of each for the flight recorder. */
public final class Recorder extends Tracer {
    /** Shared, since one recording can outlast a recorder. */
    private static final AtomicLong IDS = new AtomicLong();

    final Ledger ledger = new Ledger();
    private final Queues queues = new Queues(IDS::incrementAndGet);
    private final Consumer<Step> steps;

    /** The step of a woven method that is on its way back to its await. */
    @SuppressWarnings("ThreadLocalUsage") // what it holds must end with this recorder
    private final ThreadLocal<@Nullable Step> resuming = new ThreadLocal<>();

    Recorder(Consumer<Step> steps) {
        this.steps = steps;
    }

    public void mark(String label) {
        steps.accept(new Step(Kind.MARK, 0, label));
    }

    public void name(Object operation, String label) {
        update(operation, work -> {
            work.label = label;
            steps.accept(stepOf(Kind.NAMED, operation));
        });
    }

    @Override
    public void begun(Object operation) {
        Caller caller = Caller.find();
        String label = Objects.requireNonNullElse(caller.api(), Names.ofType(operation));
        Work work = new Work(IDS.incrementAndGet(), operation, label, caller.site());
        ledger.add(operation, work);
        Step step = new Step(Kind.BEGUN, work.id, label);
        step.caller = caller;
        steps.accept(step);
    }

    @Override
    public void needsEnd(Object operation) {
        update(operation, work -> work.owesEnd = true);
    }

    @Override
    public void ended(Object operation) {
        update(operation, ledger::close);
    }

    @Override
    public void follows(Object operation, @Nullable Object source) {
        Work before = ledger.find(source);
        update(operation, work -> work.follows = before == null ? 0 : before.id);
    }

    @Override
    public void suspends(Object operation) {
        update(operation, work -> work.resumesAt = Caller.find().site());
    }

    @Override
    public void suspendsAt(Object operation, StackTraceElement await) {
        update(operation, work -> work.resumesAt = Caller.siteOf(await));
    }

    @Override
    public void completed(Object operation, Object outcome) {
        try {
            Step step = stepOf(Kind.COMPLETED, operation);
            step.detail = Names.ofOutcome(outcome);
            steps.accept(step);
            // Only now, so that a dump with nothing pending means that every completion is in the recording.
            update(operation, work -> {
                work.completed = true;
                if (!work.owesEnd) {
                    ledger.close(work);
                }
            });

        } catch (StackOverflowError noRoom) {
            // The cell is settled and its listeners have yet to be told, which matters more than the record.
        }
    }

    @Override
    public void runs(Object operation, String role) {
        steps.accept(continuation(operation, role));
    }

    @Override
    public void resumes(Object operation) {
        resuming.set(continuation(operation, "next part"));
    }

    @Override
    public void awaitReturns() {
        Step step = resuming.get();
        if (step != null) {
            resuming.remove();
            step.site = null;
            steps.accept(step);
        }
    }

    private Step continuation(Object operation, String role) {
        Step step = stepOf(Kind.CONTINUATION, operation);
        step.detail = role;
        update(operation, work -> {
            step.related = work.completed ? work.id : work.follows;
            step.site = work.resumesAt;
        });
        return step;
    }

    @Override
    public void deferred(Object listener) {
        steps.accept(stepOf(Kind.DEFERRED, listener));
    }

    @Override
    public void queued(Object queue, Object item) {
        Kind kind = queue instanceof SynchronizationContext ? Kind.CONTEXT_POST : Kind.QUEUED;
        move(kind, queues.add(queue, item), queue, item);
    }

    @Override
    public void dequeued(Object queue, Object item) {
        Queues.Ticket ticket = queues.remove(queue, item);
        if (ticket != null) {
            move(Kind.DEQUEUED, ticket, queue, item);
        }
    }

    @Override
    public void blocks(Object on) {
        steps.accept(stepOf(Kind.BLOCKED, on));
    }

    @Override
    public void unblocks(Object on) {
        steps.accept(stepOf(Kind.UNBLOCKED, on));
    }

    @Override
    public void threadAdded(Object to) {
        steps.accept(new Step(Kind.THREAD_ADDED, 0, Names.of(to)));
    }

    private void move(Kind kind, Queues.Ticket ticket, Object queue, Object item) {
        Step step = new Step(kind, ticket.id(), Names.ofItem(item));
        step.detail = Names.of(queue);
        step.related = ticket.queueId();
        step.queueLength = ticket.queueLength();
        steps.accept(step);
    }

    private Step stepOf(Kind kind, Object operation) {
        Work work = ledger.find(operation);
        return work == null ? new Step(kind, 0, Names.ofType(operation)) : new Step(kind, work.id, work.label);
    }

    private void update(Object operation, Consumer<Work> change) {
        Work work = ledger.find(operation);
        if (work != null) {
            change.accept(work);
        }
    }
}
