/** Echo servers and the load that measures them. */
@NullMarked
package dev.triptych.benchmarks.echo;

import org.jspecify.annotations.NullMarked;
