package dev.triptych.core.recorder;

/**
 * A place in users' code.
 *
 * @param file the path of its source under a source root, or empty if that is unknown
 */
record Site(String method, String file, int line) {
    static final Site UNKNOWN = new Site("", "", 0);

    @Override
    public String toString() {
        return method.isEmpty()
                ? "the library"
                : method + "(" + file.substring(file.lastIndexOf('/') + 1) + ":" + line + ")";
    }
}
