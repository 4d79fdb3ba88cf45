package dev.triptych.races;

import java.lang.reflect.Field;
import java.util.concurrent.atomic.AtomicBoolean;

/** Keeps the library from starting threads of its own, which would outlive a scenario and which Lincheck cannot steer. */
public final class Internals {
    private Internals() {}

    /** A watch that believes its timer is set never sets it. */
    public static void silenceWatch(Object owner, String name) {
        ((AtomicBoolean) get(get(owner, name), "armed")).set(true);
    }

    public static Object get(Object owner, String name) {
        try {
            return field(owner, name).get(owner);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }

    public static void set(Object owner, String name, Object value) {
        try {
            field(owner, name).set(owner, value);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }

    private static Field field(Object owner, String name) throws NoSuchFieldException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
