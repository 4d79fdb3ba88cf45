package dev.triptych.core.cell;

/** Something that work needs in order to run, and that a blocked thread may be keeping. Its text names it. */
public interface Resource {
    boolean isKeptByCurrentThread();
}
