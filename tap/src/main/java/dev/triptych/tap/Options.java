package dev.triptych.tap;

import java.util.Collection;

/** A set of creation or continuation options as bits. The creation options are the first continuation options. */
final class Options {
    static final int NONE = 0;

    private Options() {}

    static int of(Collection<? extends Enum<?>> options) {
        int bits = NONE;
        for (Enum<?> option : options) {
            bits |= bit(option);
        }
        return bits;
    }

    @SuppressWarnings("EnumOrdinal")
    static int bit(Enum<?> option) {
        return 1 << option.ordinal();
    }

    static boolean has(int bits, Enum<?> option) {
        return (bits & bit(option)) != 0;
    }
}
