package dev.triptych.tour.lessons;

/** A question, a program that answers it, and a better program. Both programs narrate with {@code Diagnostics.mark}. */
public interface Lesson {
    /** What the student should predict. */
    String question();

    void run() throws Exception;

    String explanation();

    /** The student is shown this method and all below it. */
    void fix() throws Exception;
}
