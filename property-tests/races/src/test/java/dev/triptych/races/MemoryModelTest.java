package dev.triptych.races;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs jcstress on the classes named {@code …Stress}. An outcome that a class does not list is a failure. */
class MemoryModelTest {
    private static final int STRESS_TESTS = 10;
    private static final boolean QUICK = Integer.getInteger("effort", 1) == 1;

    /** The compiler may then move accesses in every way that the memory model allows it. */
    private static final String JVM = "-XX:+UseSerialGC -XX:+UnlockDiagnosticVMOptions -XX:+StressLCM -XX:+StressGCM";

    @TempDir
    Path folder;

    private record Report(int exitCode, String text) {}

    @BeforeEach
    void twoActorsNeedTwoProcessors() {
        assumeTrue(Runtime.getRuntime().availableProcessors() > 1);
    }

    @Test
    void noForbiddenOutcomeIsSeenButThatOfTheKnownRace() throws Exception {
        Report report = jcstress();

        assertThat(report.text()).contains("Failed tests: 1 matching", "[FAILED] " + KnownRace.class.getName());
        assertThat(report.text())
                .contains("Error tests: No matches", "All remaining tests: " + STRESS_TESTS + " matching");
        assertThat(report.exitCode()).isNotZero();
    }

    /** The quick run takes one JVM for each test. The long one tries each pairing of the interpreter and compilers. */
    private Report jcstress() throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                "org.openjdk.jcstress.Main",
                "-c",
                "2"));
        command.addAll(
                QUICK
                        ? List.of(
                                "-m",
                                "quick",
                                "-sc",
                                "false",
                                "-af",
                                "NONE",
                                "-iters",
                                "1",
                                "-time",
                                "400",
                                "-jvmArgs",
                                JVM)
                        : List.of("-m", "quick", "-iters", "1", "-jvmArgs", JVM));
        Process child = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        try {
            String text = child.inputReader().lines().collect(Collectors.joining("\n"));
            return new Report(child.waitFor(), text.substring(Math.max(0, text.indexOf("RUN RESULTS"))));
        } finally {
            child.destroyForcibly();
        }
    }
}
