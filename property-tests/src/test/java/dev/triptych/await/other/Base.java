package dev.triptych.await.other;

/** A superclass in another package, with a protected method and a type that its subclasses cannot name. */
public class Base {
    static final class Hidden {
        final String text = "hidden";
    }

    public static Hidden hidden() {
        return new Hidden();
    }

    public static String reveal(Hidden hidden, Object more) {
        return hidden.text + more;
    }

    protected String inherited() {
        return "inherited";
    }
}
