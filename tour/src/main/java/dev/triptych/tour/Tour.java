package dev.triptych.tour;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point of {@code triptych.jar}. */
@Command(
        name = "triptych",
        description = "Shows .NET's three asynchronous patterns at work on one engine.",
        subcommands = {
            CopyCommand.class,
            EchoCommand.class,
            DemoCommand.class,
            EngineCommand.class,
            LessonsCommand.class,
            LessonCommand.class,
            ViewCommand.class
        })
public final class Tour {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Tour() {}

    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Tour())
                .registerConverter(Path.class, Tour::path)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((error, args) -> {
                    CommandLine command = error.getCommandLine();
                    complain(
                            command,
                            error.getMessage() + ". See "
                                    + command.getCommandSpec().qualifiedName() + " --help.");
                    return CommandLine.ExitCode.USAGE;
                })
                .setExecutionExceptionHandler((error, command, parsed) -> {
                    complain(command, Objects.requireNonNullElse(error.getMessage(), error.toString()));
                    return CommandLine.ExitCode.SOFTWARE;
                });
    }

    private static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new CommandLine.TypeConversionException(
                    "'" + name + "' cannot name a file here. If it has letters beyond ASCII, use a UTF-8 locale");
        }
    }

    /** One line, whatever the file names in it hold. */
    static void complain(CommandLine command, String message) {
        command.getErr().println("triptych: " + message.replaceAll("\\p{Cc}", "?"));
    }
}
