package dev.triptych.tour.lessons;

import dev.triptych.tour.timeline.Sources;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The lessons, in the order to take them. */
public enum Syllabus {
    COPY_LOOP("One copy loop, written six ways", new CopyLoop()),
    STACK_DIVE("A stack dive on a naive IAsyncResult, and its two cures", new StackDive()),
    SYNC_FLAG("Why completedSynchronously must never change", new SyncFlag()),
    UI_EVENTS("AsyncOperationManager and the UI thread", new UiEvents()),
    CONFIGURE_AWAIT("Where a continuation runs", new ConfigureAwait()),
    UI_DEADLOCK("The UI deadlock", new UiDeadlock()),
    COMPLETION_PORT("How a completion port picks packets and threads", new PortRules()),
    MANY_READS("Thousands of pending reads, with and without a thread for each", new ManyReads()),
    STARVATION("Pool starvation from blocking on tasks", new Starvation()),
    CANCEL_RACE("Cancel racing completion", new CancelRace()),
    FROM_ASYNC("fromAsync and its kin, and what await and result() throw", new FromAsync());

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // a lesson has no fields
    private final Lesson lesson;

    Syllabus(String title, Lesson lesson) {
        this.title = title;
        this.lesson = lesson;
    }

    public static Optional<Syllabus> find(String commandName) {
        return Stream.of(values())
                .filter(entry -> entry.commandName().equalsIgnoreCase(commandName))
                .findFirst();
    }

    public String commandName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String title() {
        return title;
    }

    public Lesson lesson() {
        return lesson;
    }

    /** The source of the lesson's fix, with the methods below it. */
    public List<String> fixSource() {
        return new Sources(List.of())
                .linesOf(lesson.getClass().getName().replace('.', '/') + ".java").stream()
                        .dropWhile(line -> !line.contains("void fix()"))
                        .takeWhile(line -> !line.equals("}"))
                        .toList();
    }
}
