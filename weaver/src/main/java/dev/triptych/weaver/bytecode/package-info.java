/** Turns async methods into state machines. It knows nothing of any compiler. */
@NullMarked
package dev.triptych.weaver.bytecode;

import org.jspecify.annotations.NullMarked;
