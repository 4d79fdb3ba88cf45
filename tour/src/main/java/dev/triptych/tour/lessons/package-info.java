/** Short programs that each show one thing about asynchronous code, on the real library. */
@NullMarked
package dev.triptych.tour.lessons;

import org.jspecify.annotations.NullMarked;
