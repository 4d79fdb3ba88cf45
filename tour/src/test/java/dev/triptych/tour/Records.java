package dev.triptych.tour;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Timeout;

/** Marks tests that make flight recordings. One thread must start them all, or JDK 17 loses some of their strings. */
@Retention(RetentionPolicy.RUNTIME)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SAME_THREAD)
public @interface Records {}
