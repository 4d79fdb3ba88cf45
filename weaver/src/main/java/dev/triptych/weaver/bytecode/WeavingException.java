package dev.triptych.weaver.bytecode;

import java.util.List;

/** A class cannot be woven. */
public final class WeavingException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient List<Problem> problems;

    WeavingException(List<Problem> problems) {
        super(problems.toString());
        this.problems = List.copyOf(problems);
    }

    public List<Problem> problems() {
        return problems;
    }
}
