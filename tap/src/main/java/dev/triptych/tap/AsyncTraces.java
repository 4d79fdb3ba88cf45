package dev.triptych.tap;

import java.util.Arrays;

/** Shows, at the end of an exception's stack trace, the awaits that it has passed through. */
final class AsyncTraces {
    /** Stands where a class loader's name would, so a line reads {@code at awaited//com.example.Client.fetch(...)}. */
    private static final String MARK = "awaited";

    /** A shared exception may be awaited without end. */
    private static final int MAX_AWAITS = 64;

    private AsyncTraces() {}

    static StackTraceElement frameOf(String site) {
        String[] parts = site.split("/", -1);
        return new StackTraceElement(
                MARK, null, null, parts[0], parts[1], parts[2].isEmpty() ? null : parts[2], Integer.parseInt(parts[3]));
    }

    static Throwable awaitedAt(String site, Throwable error) {
        synchronized (error) {
            StackTraceElement[] trace = error.getStackTrace();
            if (trace.length < MAX_AWAITS || !MARK.equals(trace[trace.length - MAX_AWAITS].getClassLoaderName())) {
                StackTraceElement await = frameOf(site);
                if (!Arrays.asList(trace).contains(await)) {
                    StackTraceElement[] longer = Arrays.copyOf(trace, trace.length + 1);
                    longer[trace.length] = await;
                    error.setStackTrace(longer);
                }
            }
        }
        return error;
    }
}
