/** Other processes, and what they use. */
@NullMarked
package dev.triptych.benchmarks.process;

import org.jspecify.annotations.NullMarked;
