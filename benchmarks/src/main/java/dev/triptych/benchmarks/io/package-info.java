/** I/O within one process, through each pattern and driver. */
@NullMarked
package dev.triptych.benchmarks.io;

import org.jspecify.annotations.NullMarked;
