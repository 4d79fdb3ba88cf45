package dev.triptych.tap;

import dev.triptych.core.ErrorHandler;
import dev.triptych.core.SynchronizationContext;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets a {@code void} method {@linkplain Async await}, as an event handler must. Nobody can wait for it, so it tells the
 * current {@link SynchronizationContext} when it starts and completes, and raises its exception there. With no context,
 * the exception goes to the {@link ErrorHandler}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface AsyncVoid {}
