package dev.triptych.io;

import dev.triptych.io.driver.Driver;
import dev.triptych.io.nio.NioDriver;

/** Picks the driver. */
final class Drivers {
    static final String PROPERTY = "triptych.engine";

    private Drivers() {}

    static Driver named(String name) {
        return switch (name) {
            case "auto", "nio" -> new NioDriver();
            case "iocp", "uring" ->
                throw new IllegalStateException("The driver " + name + " is not in this version of Triptych. Set "
                        + PROPERTY + " to auto or nio.");
            default ->
                throw new IllegalStateException(
                        "The property " + PROPERTY + " is '" + name + "', which is no driver. Set it to auto or nio.");
        };
    }
}
