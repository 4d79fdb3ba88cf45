/** The command that weaves a folder of classes. */
@NullMarked
package dev.triptych.weaver;

import org.jspecify.annotations.NullMarked;
