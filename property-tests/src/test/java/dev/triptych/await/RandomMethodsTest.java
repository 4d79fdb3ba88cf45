package dev.triptych.await;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.promises.Effort;
import dev.triptych.tap.Task;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/** Random methods do the same, suspended, as they do with a blocking await. Raise the count with {@code -Deffort}. */
class RandomMethodsTest {
    private static final int METHODS_PER_CLASS = 50;
    private static final String WOVEN =
            "import static dev.triptych.tap.Async.await; public class G extends dev.triptych.await.Generated {";
    private static final String BLOCKING =
            "public class G extends dev.triptych.await.Generated { static <T> T await(Task<T> t) { return t.join(); }";

    @Provide
    Arbitrary<List<Long>> seeds() {
        return Arbitraries.randomValue(Random::nextLong).list().ofSize(Effort.times(METHODS_PER_CLASS));
    }

    @Property(tries = 6, seed = "20270102", shrinking = ShrinkingMode.OFF)
    void aSuspendedMethodHasTheResultAndEffectsOfItsSynchronousVersion(@ForAll("seeds") List<Long> seeds)
            throws Exception {
        int suspensions = 0;
        for (int from = 0; from < seeds.size(); from += METHODS_PER_CLASS) {
            suspensions += compare(seeds.subList(from, from + METHODS_PER_CLASS));
        }
        assertThat(suspensions).isGreaterThan(3 * seeds.size());
    }

    private static int compare(List<Long> seeds) throws Exception {
        List<String> methods = IntStream.range(0, seeds.size())
                .mapToObj(i -> new MethodGenerator(seeds.get(i)).method("m" + i))
                .toList();
        Path folder = Files.createTempDirectory(Path.of("target"), "random-methods");
        Class<?> woven = compile(folder.resolve("woven"), WOVEN, methods);
        Class<?> blocking = compile(folder.resolve("blocking"), BLOCKING, methods);
        int suspensions = 0;
        for (int i = 0; i < methods.size(); i++) {
            Generated actual = run(woven, "m" + i, true);
            assertThat(actual.steps.log)
                    .as("seed %d:%n%s", seeds.get(i), methods.get(i))
                    .isEqualTo(run(blocking, "m" + i, false).steps.log);
            suspensions += actual.suspensions;
        }
        return suspensions;
    }

    private static Class<?> compile(Path folder, String heading, List<String> methods) throws Exception {
        return Javac.weaving(
                        folder,
                        "G",
                        "import dev.triptych.tap.Task; " + heading + String.join("", methods) + "}",
                        "-nowarn")
                .load("G");
    }

    private static Generated run(Class<?> type, String name, boolean suspends) throws Exception {
        Generated instance = (Generated) type.getConstructor().newInstance();
        instance.suspends = suspends;
        Method method = Stream.of(type.getMethods())
                .filter(candidate -> candidate.getName().equals(name))
                .findFirst()
                .orElseThrow();
        try {
            instance.note(instance.steps.drive(
                    (Task<?>) method.invoke(instance, (byte) 1, (short) 2, 'c', 4, 5L, 6.5f, 7.25, true, "nine")));
        } catch (InvocationTargetException | RuntimeException e) {
            instance.note(Generated.describe(e instanceof InvocationTargetException ? e.getCause() : e));
        }
        return instance;
    }
}
