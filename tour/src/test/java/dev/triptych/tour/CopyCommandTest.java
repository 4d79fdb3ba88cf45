package dev.triptych.tour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.tour.patterns.Pattern;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CopyCommandTest {
    @TempDir
    Path folder;

    private Path source;
    private Path target;

    @BeforeEach
    void makeFiles() throws IOException {
        source = Files.writeString(folder.resolve("@my source.txt"), "new");
        target = Files.writeString(folder.resolve("t".repeat(200)), "precious");
    }

    private void assertNothingChanged() {
        assertThat(target).hasContent("precious");
        assertThat(folder.toFile().list()).noneMatch(name -> name.endsWith(".part"));
    }

    @ParameterizedTest
    @EnumSource
    void anEmptyFileAndOneByteAtATimeCopyIntact(Pattern pattern) throws IOException {
        for (int size : List.of(100_000, 0)) {
            Files.write(source, Run.randomBytes(size));

            Run run = Run.of("copy", source, target, "--pattern", pattern, "--buffer", 1);

            assertThat(run).isEqualTo(new Run(0, "Copied %d bytes by %s.%n".formatted(size, pattern.title()), ""));
            assertThat(Files.mismatch(source, target)).isEqualTo(-1);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFileFarLargerThanTheHeapCopiesIntact(Pattern pattern) throws Exception {
        Files.write(source, Run.randomBytes(100_000_000));

        Process copy = Run.inSmallHeap("copy", source, target, "--pattern", pattern);

        assertThat(copy.inputReader().lines()).containsExactly("Copied 100000000 bytes by " + pattern.title() + ".");
        assertThat(copy.waitFor()).isZero();
        assertThat(Files.mismatch(source, target)).isEqualTo(-1);
    }

    @Test
    void eachBadArgumentGetsOneLineAndDamagesNothing() throws IOException {
        Run.of("copy", folder.resolve("missing"), target).assertComplains("no such file");
        Run.of("copy", folder, target).assertComplains("is a folder");
        Run.of("copy", source, folder).assertComplains("is a folder");
        Run.of("copy", source, folder.resolve("missing/target")).assertComplains("cannot write");
        Run.of("copy", source, target.resolve("below a file")).assertComplains("cannot write");
        Run.of("copy", target, target).assertComplains("same file");
        Run.of("copy", target, Files.createLink(folder.resolve("alias"), target))
                .assertComplains("same file");
        Run.of("copy", source, target, "--buffer", 0).assertComplains("from 1 to");
        Run.of("copy", source, target, "--pattern", "rx").assertComplains("APM, EAP, TAP");
        Run.of("copy", source, "nul\0").assertComplains("cannot name a file");
        Run.of("copy", source).assertComplains("TARGET");

        assertNothingChanged();
    }

    @ParameterizedTest
    @EnumSource
    @EnabledOnOs(OS.LINUX)
    void aFailureInMidCopyNamesItsFile(Pattern pattern) throws IOException {
        Files.write(source, Run.randomBytes(20_000_000));

        Run.of("copy", source, "/dev/full", "--pattern", pattern).assertComplains("cannot write /dev/full");
        Run.of("copy", "/proc/self/mem", target, "--pattern", pattern).assertComplains("cannot read /proc/self/mem");

        assertNothingChanged();
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aTargetKeepsItsLinkAndItsPermissions() throws IOException {
        Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rwx------"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), target.getFileName());

        assertThat(Run.of("copy", source, link).status()).isZero();

        assertThat(link).isSymbolicLink();
        assertThat(target).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(target)))
                .isEqualTo("rwx------");
    }

    @Test
    void theBarRedrawsOnlyWhenItMoves() {
        StringWriter terminal = new StringWriter();
        try (ProgressBar bar = new ProgressBar(new PrintWriter(terminal), 1000)) {
            IntStream.of(500, 1, 499).forEach(bar::advance);
        }

        assertThat(terminal.toString().strip().lines())
                .containsExactly("[" + "#".repeat(20) + "-".repeat(20) + "] 50%", "[" + "#".repeat(40) + "] 100%");
    }
}
