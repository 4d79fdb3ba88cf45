package dev.triptych.tour;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Options that are whole numbers within limits. */
final class Numbers {
    private Numbers() {}

    static final class BufferSize implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return parse(text, 1, 16 << 20);
        }
    }

    static final class Port implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return parse(text, 0, 65_535);
        }
    }

    private static int parse(String text, int min, int max) {
        long value = text.matches("[0-9]{1,18}") ? Long.parseLong(text) : -1;
        if (value < min || value > max) {
            throw new TypeConversionException("'" + text + "' is not a whole number from " + min + " to " + max);
        }
        return (int) value;
    }
}
