/** Tables of ratios. */
@NullMarked
package dev.triptych.benchmarks.report;

import org.jspecify.annotations.NullMarked;
