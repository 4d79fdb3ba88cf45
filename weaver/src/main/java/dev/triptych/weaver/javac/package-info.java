/** Runs the weaver inside javac, through its public API alone. */
@NullMarked
package dev.triptych.weaver.javac;

import org.jspecify.annotations.NullMarked;
