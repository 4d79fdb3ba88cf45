package dev.triptych.io;

import dev.triptych.io.driver.Request;

/** Where in a file the next bytes go. The lock of the lane that uses it orders its changes. */
final class Cursor {
    /** For what has no positions: a socket, a pipe, a device, or the end of a file. */
    static final Cursor NONE = new Cursor(Request.NO_POSITION);

    private volatile long position;

    Cursor(long position) {
        this.position = position;
    }

    long position() {
        return position;
    }

    void moveTo(long position) {
        this.position = position;
    }

    void advance(int count) {
        if (this != NONE) {
            moveTo(position + count);
        }
    }
}
