package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.await.Javac;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles and runs each Java block of the README and the manual as the body of a method. What it prints must be what
 * its "// prints" comments say. A block that is marked as an excerpt must be part of this module's tests, or of the starter.
 */
class DocsTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern PRINTS = Pattern.compile("// prints (.*)");
    private static final Pattern LINK = Pattern.compile("]\\(([^):#]*)(?:#([^)]+))?\\)");
    private static final String IMPORTS = Stream.of(
                    "java.io",
                    "java.net",
                    "java.nio",
                    "java.nio.charset",
                    "java.nio.file",
                    "java.time",
                    "java.util",
                    "java.util.concurrent",
                    "dev.triptych.core",
                    "dev.triptych.io",
                    "dev.triptych.apm",
                    "dev.triptych.eap",
                    "dev.triptych.tap",
                    "dev.triptych.tap.sync",
                    "dev.triptych.adapters",
                    "dev.triptych.testkit")
            .map(name -> "import " + name + ".*;")
            .collect(Collectors.joining());

    static List<Named<String>> examples() throws IOException {
        return blocks("java");
    }

    static List<Named<String>> excerpts() throws IOException {
        return blocks("java excerpt");
    }

    private static List<Named<String>> blocks(String label) throws IOException {
        Pattern fenced = Pattern.compile("^```" + label + "\\R(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);
        List<Named<String>> examples = new ArrayList<>();
        for (Path page : pages()) {
            fenced.matcher(Files.readString(page))
                    .results()
                    .forEach(block -> examples.add(Named.of(page.getFileName().toString(), block.group(1))));
        }
        return examples;
    }

    static List<Path> pages() throws IOException {
        try (Stream<Path> manual = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(ROOT.resolve("README.md"), ROOT.resolve("CHANGELOG.md")),
                            manual.filter(file -> file.toString().endsWith(".md"))
                                    .sorted())
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsSomewhere(Path page) throws IOException {
        for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(Files.readAllLines(target))
                        .filteredOn(line -> line.startsWith("#"))
                        .map(heading -> heading.replaceFirst("#+ ", "")
                                .replace(' ', '-')
                                .replaceAll("[^\\w-]", "")
                                .toLowerCase(Locale.ROOT))
                        .contains(link.group(2));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExamplePrintsWhatItSays(String code, @TempDir Path folder) throws Exception {
        Class<?> example = Javac.weaving(
                        folder,
                        "Example",
                        "import static dev.triptych.tap.Async.await;" + IMPORTS
                                + "public class Example { public static void run() throws Exception {\n" + code + "}}")
                .load("Example");

        assertThat(outputOf(example).lines())
                .isNotEmpty()
                .containsExactlyElementsOf(PRINTS.matcher(code)
                        .results()
                        .map(line -> line.group(1))
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("excerpts")
    void anExcerptIsTheCodeOfATest(String code) throws IOException {
        try (Stream<Path> tests = Files.walk(Path.of("src/test/java"));
                Stream<Path> starter = Files.walk(ROOT.resolve("docs/starter/src"))) {
            assertThat(Stream.concat(tests, starter).filter(Files::isRegularFile))
                    .withFailMessage("No test has this code:%n%s", code)
                    .anySatisfy(file -> assertThat(Files.readString(file)).containsIgnoringWhitespaces(code));
        }
    }

    private static String outputOf(Class<?> example) throws Exception {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        PrintStream original = System.out;
        System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
        try {
            example.getMethod("run").invoke(null);
        } finally {
            System.setOut(original);
        }
        return output.toString(StandardCharsets.UTF_8);
    }
}
