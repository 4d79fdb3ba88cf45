package dev.triptych.core.cell;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the links between cells for the dump of pending work. */
public final class Links {
    private Links() {}

    /** What {@code waiter} needs next, as {@link Cell#awaited} tells, flattened and without settled cells. */
    public static List<Object> of(@Nullable Object waiter) {
        List<Object> links = new ArrayList<>();
        collect(waiter instanceof Cell cell ? cell.awaited() : waiter instanceof Dependent ? waiter : null, links);
        return links;
    }

    private static void collect(@Nullable Object link, List<Object> into) {
        if (link instanceof List<?> all) {
            all.forEach(each -> collect(each, into));
        } else if (link instanceof Dependent dependent) {
            collect(dependent.awaited(), into);
        } else if (link != null && !(link instanceof Cell cell && cell.outcome() != null)) {
            into.add(link);
        }
    }
}
