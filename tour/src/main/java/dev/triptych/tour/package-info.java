/** The commands of {@code triptych.jar}. */
@NullMarked
package dev.triptych.tour;

import org.jspecify.annotations.NullMarked;
