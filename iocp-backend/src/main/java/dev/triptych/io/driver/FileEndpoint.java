package dev.triptych.io.driver;

import java.io.IOException;

/** An open file. */
public interface FileEndpoint extends Endpoint {
    long size() throws IOException;
}
