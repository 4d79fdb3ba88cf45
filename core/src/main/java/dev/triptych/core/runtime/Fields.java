package dev.triptych.core.runtime;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Finds the {@link VarHandle} of a class's own field. */
public final class Fields {
    private Fields() {}

    public static VarHandle handle(MethodHandles.Lookup lookup, String name, Class<?> type) {
        try {
            return lookup.findVarHandle(lookup.lookupClass(), name, type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(lookup.lookupClass() + " has no field " + name, e);
        }
    }
}
