/** A file copy through a loopback connection, which never damages its target. */
@NullMarked
package dev.triptych.tour.copy;

import org.jspecify.annotations.NullMarked;
