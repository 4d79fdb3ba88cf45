package sample;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.triptych.tap.Task;
import org.junit.jupiter.api.Test;

class GreeterTest {
    private final Greeter greeter = new Greeter("Hello");

    @Test
    void itGreets() {
        assertEquals("Hello, Ada", greeter.greetAsync(Task.fromResult("Ada")).join());
    }

    @Test
    void lomboksNullCheckLandsInTheTask() {
        Task<String> greeting = greeter.greetAsync(null);

        assertThrows(NullPointerException.class, greeting::join);
    }
}
