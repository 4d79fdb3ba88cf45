/** Costs that a process pays once. */
@NullMarked
package dev.triptych.benchmarks.startup;

import org.jspecify.annotations.NullMarked;
