package dev.triptych.core.runtime;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values of every async local at one moment. Immutable, so capturing them is copying a reference. */
public final class Locals {
    public static final Locals EMPTY = new Locals(new Object[0], false);

    /** Keys and values by turns. Programs have a handful of locals, so a scan beats a hash. */
    private final Object[] entries;

    private final boolean flowSuppressed;

    private Locals(Object[] entries, boolean flowSuppressed) {
        this.entries = entries;
        this.flowSuppressed = flowSuppressed;
    }

    public @Nullable Object get(Object key) {
        int index = indexOf(key);
        return index < entries.length ? entries[index + 1] : null;
    }

    /** These values with one changed. A null value removes its key. */
    public Locals with(Object key, @Nullable Object value) {
        int index = indexOf(key);
        if (value != null) {
            Object[] changed = Arrays.copyOf(entries, Math.max(entries.length, index + 2));
            changed[index] = key;
            changed[index + 1] = value;
            return of(changed, flowSuppressed);
        }
        if (index == entries.length) {
            return this;
        }
        Object[] remaining = Arrays.copyOf(entries, entries.length - 2);
        System.arraycopy(entries, index + 2, remaining, index, remaining.length - index);
        return of(remaining, flowSuppressed);
    }

    public boolean isFlowSuppressed() {
        return flowSuppressed;
    }

    public Locals withFlowSuppressed(boolean suppressed) {
        return of(entries, suppressed);
    }

    private static Locals of(Object[] entries, boolean flowSuppressed) {
        return entries.length == 0 && !flowSuppressed ? EMPTY : new Locals(entries, flowSuppressed);
    }

    private int indexOf(Object key) {
        int index = 0;
        while (index < entries.length && entries[index] != key) {
            index += 2;
        }
        return index;
    }
}
