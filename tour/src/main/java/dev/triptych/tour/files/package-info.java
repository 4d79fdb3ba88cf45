/** Writes the tour's output safely, and words its file errors. */
@NullMarked
package dev.triptych.tour.files;

import org.jspecify.annotations.NullMarked;
