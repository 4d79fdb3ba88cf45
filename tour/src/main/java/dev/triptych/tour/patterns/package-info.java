/** The same socket work, written in each of the three patterns. */
@NullMarked
package dev.triptych.tour.patterns;

import org.jspecify.annotations.NullMarked;
