package dev.triptych.benchmarks.report;

import java.util.regex.Pattern;

/** How much to measure. The environment's {@code ROUNDS} and {@code CONTENDERS}, a regular expression, narrow a run. */
public final class Turns {
    private Turns() {}

    public static int rounds(int usual) {
        return Integer.parseInt(System.getenv().getOrDefault("ROUNDS", Integer.toString(usual)));
    }

    public static String contenders() {
        return System.getenv().getOrDefault("CONTENDERS", "");
    }

    public static boolean includes(String contender) {
        return Pattern.compile(contenders()).matcher(contender).find();
    }
}
