/** Turns a flight recording into a page that steps through it. */
@NullMarked
package dev.triptych.tour.timeline;

import org.jspecify.annotations.NullMarked;
