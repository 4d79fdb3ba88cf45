package dev.triptych.tour;

import dev.triptych.io.Engine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "engine", description = "Print the driver in use, and then why it was chosen.")
@SuppressWarnings("NullAway.Init") // picocli fills the field
final class EngineCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Override
    public void run() {
        Engine engine = Engine.shared();
        spec.commandLine().getOut().printf("%s%n%s%n", engine.driverName(), engine.driverReason());
    }
}
