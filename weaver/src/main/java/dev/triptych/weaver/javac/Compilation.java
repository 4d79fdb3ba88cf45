package dev.triptych.weaver.javac;

import javax.lang.model.util.Elements;

/**
 * Tells the guard that the processor has started for a compilation. Gradle loads the two in different class loaders, so
 * that goes through a system property.
 */
record Compilation(Elements elements) {
    void markWoven(boolean woven) {
        if (woven) {
            System.setProperty(key(), "true");
        } else {
            System.clearProperty(key());
        }
    }

    boolean isWoven() {
        return Boolean.getBoolean(key());
    }

    private String key() {
        return "triptych.weaver.started." + System.identityHashCode(elements);
    }
}
