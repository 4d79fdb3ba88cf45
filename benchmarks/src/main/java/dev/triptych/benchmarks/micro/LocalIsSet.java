package dev.triptych.benchmarks.micro;

import dev.triptych.core.AsyncLocal;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Gives the benchmark's thread an {@link AsyncLocal} value, which every continuation must then carry. */
@State(Scope.Thread)
public class LocalIsSet {
    @Setup
    public void set() {
        new AsyncLocal<String>().set("request 7");
    }
}
