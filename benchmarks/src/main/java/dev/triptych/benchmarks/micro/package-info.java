/** In-process work, measured by JMH. */
@NullMarked
package dev.triptych.benchmarks.micro;

import org.jspecify.annotations.NullMarked;
