package sample;

import static dev.triptych.tap.Async.await;

import dev.triptych.tap.Task;
import java.time.Duration;
import lombok.NonNull;
import lombok.RequiredArgsConstructor;

/** An async method, with Lombok at work on the same class and the same method. */
@RequiredArgsConstructor
public class Greeter {
    private final String greeting;

    public Task<String> greetAsync(@NonNull Task<String> name) {
        await(Task.delay(Duration.ofMillis(10)));
        String who = await(name);
        return Task.fromResult(greeting + ", " + who);
    }
}
