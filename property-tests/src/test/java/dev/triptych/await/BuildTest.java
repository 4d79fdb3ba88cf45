package dev.triptych.await;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.triptych.tap.Async;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import dev.triptych.weaver.FolderWeaver;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.data.ExecutionDataStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The weaver inside javac and over a folder. */
class BuildTest {
    private static final String WORKS =
            "public static Task<Integer> f() { int kept = 1; await(Task.yield()); return Task.fromResult(kept + 1); }";

    @TempDir
    Path folder;

    /** The members start on line 3. */
    private static String source(String members) {
        return "import dev.triptych.tap.*; import java.util.concurrent.locks.*; import static dev.triptych.tap.Async.await;\n"
                + "public class C { static Task<Integer> t = Task.fromResult(1); Lock lock;\n" + members + "\n}";
    }

    private static Object call(Javac compiled) throws Exception {
        return ((Task<?>) compiled.load("C").getMethod("f").invoke(null)).join();
    }

    private String weaveFolder() {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        PrintStream both = new PrintStream(output, true, StandardCharsets.UTF_8);
        return FolderWeaver.run(List.of(folder.toString()), both, both) + " "
                + output.toString(StandardCharsets.UTF_8).strip();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Task<?> f() { synchronized (this) { ~ await(t); } return t; }                      | under synchronized
            synchronized Task<?> f() { ~ await(t); return t; }                                 | under synchronized
            C() { ~ await(t); }                                                                | constructor or initialiser
            ~ static int x = await(t);                                                         | constructor or initialiser
            int f() { ~ return await(t); }                                                     | Change the return type
            void f() { ~ await(t); }                                                           | @AsyncVoid
            Task<?> f() { ~ return t.map(x -> await(t)); }                                     | needs its lambda
            Object f() { ~ return java.util.stream.Stream.of(t).map(Async::await); }           | method reference
            ~ @AsyncVoid Task<?> f() { return t; }                                             | only for a void method
            Task<?> f() { lock.lock(); try { ~ await(t); } finally { lock.unlock(); } return t; } | lock() and unlock()
            Task<?> f() { lock.lock(); ~ await(t); try { return t; } finally { lock.unlock(); } } | lock() and unlock()
            Task<?> f() { if (lock.tryLock()) { try { ~ await(t); } finally { lock.unlock(); } } return t; } | lock() and unlock()
            """)
    void misuseIsACompileErrorWithFileLineAndCure(String member, String cure) throws Exception {
        Javac compiled =
                Javac.weaving(folder, "C", source(WORKS.replace("f()", "g()") + "\n" + member.replace("~", "\n")));

        assertThat(compiled.status()).isNotZero();
        assertThat(compiled.messages()).contains("C.java:5: error: ", cure, "1 error");
        assertThat(folder.resolve("C.class")).doesNotExist();
    }

    @Test
    void anAwaitOutsideALockOrAMonitorIsAllowed() throws Exception {
        String members = WORKS + """
                Task<?> g() {
                    try {
                        lock.lock();
                        try { synchronized (this) { t.hashCode(); } } finally { lock.unlock(); }
                        await(t);
                    } finally { lock.lock(); lock.unlock(); }
                    return t;
                }""";

        assertThat(call(Javac.weaving(folder, "C", source(members)))).isEqualTo(2);
    }

    @Test
    void aMethodThatWeavingTakesPastTheLimitIsACompileError() throws Exception {
        Javac compiled = Javac.weaving(folder, "C", source("Task<?> f() {" + "await(t);".repeat(3000) + "return t; }"));

        assertThat(compiled.messages()).contains("C.java:3: error: ", "64 KB");
    }

    static IntStream releases() {
        return IntStream.rangeClosed(17, Runtime.version().feature());
    }

    @ParameterizedTest
    @MethodSource("releases")
    void everyClassVersionIsWovenOnceHoweverOftenItIsRebuilt(int release) throws Exception {
        for (String debug : List.of("-g", "-g:none")) {
            assertThat(call(Javac.weaving(folder, "C", source(WORKS), "--release", Integer.toString(release), debug)))
                    .isEqualTo(2);
        }
        assertThat(weaveFolder()).isEqualTo("0 Classes woven: 0");
    }

    @Test
    void patternSwitchesResumeInTheirCase() throws Exception {
        assumeTrue(Runtime.version().feature() >= 21);
        String members = """
                record Box(Object inside) {}
                public static Task<String> f() {
                    Object box = new Box("text");
                    return Task.fromResult(switch (box) {
                        case Box(Integer n) -> "number";
                        case Box(String s) when await(Task.run(() -> false)) -> "guarded";
                        case Box(String s) -> await(Task.delay(java.time.Duration.ofMillis(1)).map(done -> "boxed ")) + s;
                        default -> "other";
                    });
                }""";

        assertThat(call(Javac.weaving(folder, "C", source(members)))).isEqualTo("boxed text");
    }

    @Test
    void skippingTheProcessorIsACompileError() throws Exception {
        assertThat(Javac.weaving(folder, "C", source(WORKS), "-proc:none").messages())
                .contains("C.java:3: error: ", "processor path");
    }

    @Test
    void anUnwovenAwaitThrowsAtOnceAndTheFolderCommandCuresIt() throws Exception {
        assertThatThrownBy(() ->
                        Async.class.getMethod("await", Task.class).invoke(null, new TaskCompletionSource<>().task()))
                .cause()
                .hasMessageContaining("annotationProcessorPaths");
        Javac compiled = Javac.plain(folder, "C", source(WORKS));

        assertThat(weaveFolder()).isEqualTo("0 Classes woven: 1");

        assertThat(call(compiled)).isEqualTo(2);
    }

    @Test
    void theFolderCommandNamesMisuseAndAClassFromTheFuture() throws Exception {
        Javac.plain(folder, "C", source("int f() { return await(t); }"));
        assertThat(weaveFolder()).startsWith("1 C.java:3: error: await needs");

        byte[] bytes = Files.readAllBytes(folder.resolve("C.class"));
        bytes[7] = (byte) 250;
        Files.write(folder.resolve("C.class"), bytes);

        assertThat(weaveFolder()).startsWith("1 ").contains("C.class: error: ", "newer triptych-weaver");
    }

    @Test
    void debuggersKeepTheirLocalsAndLines() throws Exception {
        Javac.weaving(folder, "C", source(WORKS.replace("; ", ";\n")), "-g");
        StringWriter listing = new StringWriter();

        ToolProvider.findFirst("javap")
                .orElseThrow()
                .run(
                        new PrintWriter(listing),
                        new PrintWriter(listing),
                        "-p",
                        "-c",
                        "-l",
                        folder.resolve("C.class").toString());

        String body = listing.toString().substring(listing.toString().indexOf("Object lambda$f$async"));
        assertThat(body).contains("line 3:", "line 4:", "line 5:").containsPattern(" 1 +kept +I");
    }

    @Test
    void coverageSeesEachLineWithOnlyItsOwnBranches() throws Exception {
        Javac.weaving(
                folder,
                "C",
                source(
                        "Task<Integer> f(boolean b) {\nint x = await(t);\nif (b) { x += await(t); }\nreturn Task.fromResult(x); }"));
        CoverageBuilder coverage = new CoverageBuilder();

        new Analyzer(new ExecutionDataStore(), coverage).analyzeAll(folder.toFile());

        var lines = coverage.getSourceFiles().iterator().next();
        assertThat(IntStream.of(4, 5, 6).mapToObj(lines::getLine))
                .allMatch(line -> line.getInstructionCounter().getTotalCount() > 0)
                .map(line -> line.getBranchCounter().getTotalCount())
                .containsExactly(0, 2, 0);
    }
}
