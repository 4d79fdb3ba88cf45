/** An interpreter of the scenario language in {@code oracle/SCRIPT.md}. Each step is a plain call of the public API. */
@NullMarked
package dev.triptych.replay;

import org.jspecify.annotations.NullMarked;
