/** The list of workloads. */
@NullMarked
package dev.triptych.benchmarks;

import org.jspecify.annotations.NullMarked;
