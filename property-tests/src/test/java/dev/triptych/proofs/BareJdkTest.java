package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.SynchronizationContext;
import dev.triptych.tap.AsyncPump;
import dev.triptych.tap.Task;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class BareJdkTest {
    public static void main(String[] args) {
        System.out.println(ModuleLayer.boot().findModule("java.desktop").isPresent());
        System.out.println(SynchronizationContext.current());
        System.out.println(
                AsyncPump.<String>run(() -> Task.delay(Duration.ofMillis(1)).map(done -> "pumped")));
    }

    @Test
    void theLibraryRunsWithOnlyJavaBase() throws IOException {
        assertThat(ChildJvm.outputOf(BareJdkTest.class, "--limit-modules=java.base"))
                .containsExactly("false", "null", "pumped");
    }
}
