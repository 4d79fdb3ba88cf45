package dev.triptych.tour;

import dev.triptych.tour.lessons.Syllabus;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "lessons", description = "List the lessons.")
@SuppressWarnings("NullAway.Init") // picocli fills the field
final class LessonsCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Override
    public void run() {
        for (Syllabus entry : Syllabus.values()) {
            spec.commandLine().getOut().printf("%-16s %s%n", entry.commandName(), entry.title());
        }
    }
}
