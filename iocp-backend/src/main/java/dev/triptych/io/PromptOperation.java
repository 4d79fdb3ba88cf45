package dev.triptych.io;

import dev.triptych.core.ThrowingFunction;
import org.jspecify.annotations.Nullable;

/**
 * An operation that ends soon after its token is canceled, whatever its peer does. A timeout can afford to wait for
 * that end, and so loses no bytes and never returns while the operation still owns its buffer.
 */
@FunctionalInterface
public interface PromptOperation<T extends @Nullable Object> extends Operation<T> {
    @Override
    default <R extends @Nullable Object> PromptOperation<R> map(ThrowingFunction<? super T, ? extends R> convert) {
        Operation<R> converted = Operation.super.map(convert);
        return converted::start;
    }
}
