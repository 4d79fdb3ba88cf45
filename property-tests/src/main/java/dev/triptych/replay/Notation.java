package dev.triptych.replay;

import dev.triptych.apm.IAsyncResult;
import dev.triptych.core.AggregateException;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.ObjectDisposedException;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.core.Timeout;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCanceledException;
import dev.triptych.tap.sync.SemaphoreFullException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads and writes the values, tokens, exceptions and states of the scenario language. */
final class Notation {
    private final Names names;

    Notation(Names names) {
        this.names = names;
    }

    static int number(String text) {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException e) {
            throw new ScriptException("not a number: " + text);
        }
    }

    static Duration time(String text) {
        return Duration.ofMillis(number(text));
    }

    static Duration time(Step step, String option) {
        return step.option(option).map(Notation::time).orElse(Timeout.INFINITE);
    }

    @Nullable
    Object value(String text) {
        if (text.equals("null")) {
            return null;
        }
        return text.startsWith("t") ? names.task(text) : (Object) number(text);
    }

    CancellationToken token(String text) {
        return text.equals("-") ? CancellationToken.NONE : names.get(text, CancellationToken.class);
    }

    CancellationToken token(Step step) {
        return token(step.option("token").orElse("-"));
    }

    Exception exception(String text) {
        if (text.startsWith("E")) {
            return new Labelled(text);
        }
        if (text.startsWith("OCE(") && text.endsWith(")")) {
            return new OperationCanceledException(token(text.substring(4, text.length() - 1)));
        }
        if (text.startsWith("Agg[") && text.endsWith("]")) {
            return new AggregateException(exceptions(items(text.substring(4, text.length() - 1))));
        }
        throw new ScriptException("not an exception: " + text);
    }

    List<Exception> exceptions(List<String> texts) {
        return texts.stream().map(this::exception).toList();
    }

    /** Splits at the commas that are outside brackets. */
    private static List<String> items(String text) {
        List<String> items = new ArrayList<>();
        String open = "";
        for (String piece : text.split(",", -1)) {
            open += piece;
            if (open.replace("[", "").length() == open.replace("]", "").length()) {
                items.add(open);
                open = "";
            } else {
                open += ",";
            }
        }
        return items;
    }

    String show(@Nullable Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(this::show).collect(Collectors.joining(",", "[", "]"));
        }
        if (value instanceof Task<?> || value instanceof CancellationToken) {
            return names.firstNameOf(value).orElse("-");
        }
        if (value instanceof IAsyncResult result) {
            return "done=" + result.isCompleted() + " sync=" + result.completedSynchronously() + " state="
                    + show(result.asyncState());
        }
        return value instanceof Throwable error ? showException(error) : String.valueOf(value);
    }

    String state(String name) {
        Task<?> task = names.task(name);
        return switch (task.status()) {
            case CREATED -> "created";
            case WAITING_FOR_ACTIVATION -> "waiting";
            case WAITING_TO_RUN -> "queued";
            case RUNNING -> "running";
            case WAITING_FOR_CHILDREN_TO_COMPLETE -> "children";
            case RAN_TO_COMPLETION -> "ok " + show(names.through(name, task.result()));
            case FAULTED -> "faulted " + show(task.exception());
            case CANCELED -> "canceled";
        };
    }

    private String showException(Throwable error) {
        if (error instanceof Labelled) {
            return String.valueOf(error.getMessage());
        } else if (error instanceof AggregateException aggregate) {
            return "Agg" + show(aggregate.innerExceptions());
        } else if (error instanceof OperationCanceledException canceled) {
            return (canceled instanceof TaskCanceledException ? "TCE(" : "OCE(") + show(canceled.cancellationToken())
                    + ")";
        } else if (error instanceof ObjectDisposedException) {
            return "Disposed";
        } else if (error instanceof IllegalStateException) {
            return "InvalidOp";
        } else if (error instanceof IllegalArgumentException) {
            return "Arg";
        } else if (error instanceof TimeoutException) {
            return "Timeout";
        }
        return error instanceof SemaphoreFullException ? "SemFull" : error.toString();
    }

    /** The exception written E1, E2 and so on. */
    private static final class Labelled extends Exception {
        private static final long serialVersionUID = 1;

        Labelled(String label) {
            super(label);
        }
    }
}
