/** The sum of the benchmark {@code Suspensions}, for other async compilers. */
@NullMarked
package dev.triptych.peers;

import org.jspecify.annotations.NullMarked;
