package dev.triptych.core.usage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.ThreadPool;
import dev.triptych.core.cell.Cell;
import dev.triptych.core.diagnostics.Diagnostics;
import dev.triptych.core.runtime.Nanos;
import dev.triptych.core.runtime.Trace;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.management.ObjectName;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the command line switches on, each in a JVM of its own. */
class StartupTest {
    @TempDir
    Path folder;

    public static final class Program {
        private Program() {}

        public static void main(String[] args) {
            Job job = new Job();
            ThreadPool.queueUserWorkItem(() -> job.finish(1));
            job.await(Nanos.NEVER);
            Diagnostics.mark("done");
            System.out.println("hooks " + Trace.on);
        }
    }

    public static final class JmxClient {
        private JmxClient() {}

        public static void main(String[] args) throws Exception {
            Job job = Diagnostics.name(new Job(), "stuck");
            var server = ManagementFactory.getPlatformMBeanServer();
            System.out.println("bound " + server.getAttribute(new ObjectName("dev.triptych:name=pool"), "maxThreads"));
            System.out.println(server.getAttribute(new ObjectName("dev.triptych:name=pending"), "dump"));
            job.finish(1);
        }
    }

    private static String run(Class<?> main, String... options) throws Exception {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(options));
        command.addAll(List.of("-cp", "target/classes" + File.pathSeparator + "target/test-classes", main.getName()));
        Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(child.waitFor()).as(output).isZero();
        return output;
    }

    @Test
    void withNothingAskedForNoClassOfTheRecorderJfrOrJmxIsLoaded() throws Exception {
        assertThat(run(Program.class, "-verbose:class"))
                .contains("hooks false", Cell.class.getName())
                .doesNotContain("core.recorder", "jdk.jfr", "javax.management");
    }

    @Test
    void aRecordingOnTheCommandLineGetsTheEventsUnasked() throws Exception {
        Path file = folder.resolve("run.jfr");
        run(Program.class, "-XX:StartFlightRecording=settings=none,filename=" + file);

        assertThat(RecordingFile.readAllEvents(file))
                .extracting(event -> event.getEventType().getName())
                .contains("triptych.Begun", "triptych.Completed", "triptych.Mark", "triptych.PendingWork");
    }

    @Test
    void aRecordingCanBeLeftAlone() throws Exception {
        assertThat(run(Program.class, "-XX:StartFlightRecording=settings=none", "-Dtriptych.jfr=false"))
                .contains("hooks false");
    }

    @Test
    void trackingNeedsOnlyJavaBase() throws Exception {
        assertThat(run(Program.class, "--limit-modules=java.base", "-Dtriptych.track=true"))
                .isEqualToIgnoringNewLines("hooks true");
    }

    @Test
    void aMissingModuleIsNamedAndTheProgramRuns() throws Exception {
        assertThat(run(Program.class, "--limit-modules=java.base", "-Dtriptych.jmx=true"))
                .contains("--add-modules java.management", "hooks false");
    }

    @Test
    void propertiesPublishTheSharedPoolAndTheDump() throws Exception {
        assertThat(run(JmxClient.class, "-Dtriptych.jmx=true", "-Dtriptych.track=true"))
                .contains("bound 1024", "stuck #");
    }
}
