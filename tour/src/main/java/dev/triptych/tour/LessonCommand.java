package dev.triptych.tour;

import dev.triptych.tour.files.TargetFile;
import dev.triptych.tour.lessons.Lesson;
import dev.triptych.tour.lessons.LessonRun;
import dev.triptych.tour.lessons.Syllabus;
import dev.triptych.tour.timeline.Sources;
import dev.triptych.tour.timeline.Step;
import dev.triptych.tour.timeline.TimelinePage;
import java.io.Console;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Help.TextTable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "lesson", description = "Ask what a program will do, run it, explain it, and show the fix.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class LessonCommand implements Callable<Integer> {
    private static final int WIDTH = 100;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "NAME", description = "One of the names that the lessons command lists.")
    String name;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write the run as a timeline page.")
    @Nullable
    Path html;

    @Override
    public Integer call() throws Exception {
        Syllabus entry = Syllabus.find(name).orElseThrow(this::unknownLesson);
        Lesson lesson = entry.lesson();
        try (TargetFile page = html == null ? null : TargetFile.open(html)) {
            LessonRun run = teach(entry);
            if (page != null) {
                List<String> notes = List.of(lesson.question(), lesson.explanation());
                TimelinePage.write(page, entry.title(), notes, run.timeline(), new Sources(List.of()));
                paragraph("To step through this run, open " + html + " in a browser.");
            }
        }
        return 0;
    }

    private LessonRun teach(Syllabus entry) throws Exception {
        paragraph(entry.title());
        paragraph(entry.lesson().question());
        pause("Make your guess, then press Enter to run it. ");
        LessonRun run = LessonRun.of(entry.lesson());
        printMarks("What happened, and on which thread:", run.problem());
        paragraph(entry.lesson().explanation());
        pause("Press Enter for the fix. ");
        paragraph("The fix:");
        entry.fixSource().forEach(out()::println);
        out().println();
        printMarks("What happened with the fix:", run.fix());
        return run;
    }

    private void printMarks(String heading, List<Step> steps) {
        TextTable table = TextTable.forColumnWidths(Help.defaultColorScheme(Ansi.OFF), 22, WIDTH - 22);
        steps.stream()
                .filter(step -> step.kind().equals("Mark"))
                .forEach(mark -> table.addRowValues("  " + mark.thread(), mark.label()));
        out().println(heading);
        out().println(table);
    }

    private void paragraph(String text) {
        TextTable table = TextTable.forColumnWidths(Help.defaultColorScheme(Ansi.OFF), WIDTH);
        table.indentWrappedLines = 0;
        table.addRowValues(text);
        out().println(table);
    }

    @SuppressWarnings("SystemConsoleNull")
    private void pause(String prompt) throws ReflectiveOperationException {
        Console console = System.console();
        // JDK 22 to 24 have a console without a terminal, and the method that tells is new in 22.
        if (console != null
                && (Runtime.version().feature() < 22
                        || (Boolean) Console.class.getMethod("isTerminal").invoke(console))) {
            console.readLine("%s", prompt);
            out().println();
        }
    }

    private ParameterException unknownLesson() {
        String names = Stream.of(Syllabus.values()).map(Syllabus::commandName).collect(Collectors.joining(", "));
        return new ParameterException(spec.commandLine(), "there is no lesson '" + name + "'. Choose one of " + names);
    }

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }
}
