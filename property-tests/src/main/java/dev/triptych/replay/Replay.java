package dev.triptych.replay;

import dev.triptych.tap.TaskScheduler;
import dev.triptych.tap.UnobservedTaskExceptionEventArgs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Prints the traces of the scenarios in a file, or with {@code -} in standard input, as {@code oracle run} does. */
public final class Replay {
    private Replay() {}

    public static void main(String[] args) {
        if (args.length != 1) {
            fail("usage: replay FILE");
        }
        // A scenario may leave a fault unobserved on purpose.
        TaskScheduler.onUnobservedTaskException(UnobservedTaskExceptionEventArgs::setObserved);
        try {
            byte[] text = args[0].equals("-") ? System.in.readAllBytes() : Files.readAllBytes(Path.of(args[0]));
            for (Scenario scenario : Scenario.parseAll(new String(text, StandardCharsets.UTF_8))) {
                System.out.writeBytes(Interpreter.trace(scenario).getBytes(StandardCharsets.UTF_8));
            }
            System.out.flush();
        } catch (IOException e) {
            fail("cannot read " + args[0] + ": " + e);
        } catch (ScriptException e) {
            fail(e.getMessage());
        }
    }

    private static void fail(@Nullable String message) {
        System.err.println("replay: " + message);
        System.exit(2);
    }
}
