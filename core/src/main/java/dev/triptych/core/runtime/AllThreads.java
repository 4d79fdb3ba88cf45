package dev.triptych.core.runtime;

import java.util.Arrays;
import java.util.List;

/** The JVM's platform threads, found without the pause that taking their stacks would cause. */
public final class AllThreads {
    private AllThreads() {}

    public static List<Thread> list() {
        ThreadGroup root = Thread.currentThread().getThreadGroup();
        while (root.getParent() != null) {
            root = root.getParent();
        }
        Thread[] threads = new Thread[root.activeCount() * 2];
        return Arrays.asList(threads).subList(0, root.enumerate(threads));
    }
}
