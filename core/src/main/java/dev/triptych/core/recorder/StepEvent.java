package dev.triptych.core.recorder;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;

/** A {@link Step} as the flight recorder stores it. JFR links it while loading a subclass, so it must name none. */
@Category("Triptych")
abstract class StepEvent extends Event {
    @Label("Id")
    @Description("The operation or the queued item, or 0 if its start was not recorded")
    long id;

    @Label("Label")
    String label = "";

    @Label("Detail")
    @Description("The outcome, the kind of continuation, or the name of the queue")
    String detail = "";

    @Label("Related Id")
    @Description("The operation that a continuation follows, or the queue")
    long related;

    @Label("Queue Length")
    int queueLength;

    @Label("Stack Depth")
    int stackDepth;

    @Label("Synchronization Context")
    String context = "";

    @Label("Source File")
    String file = "";

    @Label("Source Line")
    int line;
}
