package dev.triptych.core.recorder;

import dev.triptych.core.cell.Dispatch;
import java.lang.StackWalker.StackFrame;
import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a thread's stack says about a hook.
 *
 * @param site the innermost line of users' code
 * @param api the method of the library that this line called, or null if the library acts on its own behalf
 * @param depth the number of frames, without the recorder's own
 */
record Caller(Site site, @Nullable String api, int depth) {
    /** The weaver puts this in the names of the classes and methods that it makes. */
    private static final String WOVEN = "$async$";

    private static final Pattern LIBRARY = Pattern.compile(
            "dev\\.triptych\\.(core(\\.cell|\\.runtime|\\.diagnostics)?|(io|apm|eap|tap|adapters)(\\..+)?)");
    private static final Pattern WOVEN_BODY = Pattern.compile("lambda\\$([^$]+)" + Pattern.quote(WOVEN) + ".*");
    private static final Pattern LAMBDA = Pattern.compile("lambda\\$([^$]+)\\$.+");
    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    private enum Owner {
        RECORDER,
        LIBRARY,
        JDK,
        WEAVER,
        USER
    }

    private static final ClassValue<Owner> OWNERS = new ClassValue<>() {
        @Override
        protected Owner computeValue(Class<?> type) {
            return ownerOf(type.getName(), type.getModule().getName());
        }
    };

    static Caller find() {
        return WALKER.walk(frames -> read(frames.iterator()));
    }

    /** The innermost line of users' code on another thread. */
    static Site siteOf(Thread thread) {
        return Stream.of(thread.getStackTrace())
                .filter(frame -> ownerOf(frame.getClassName(), frame.getModuleName()) == Owner.USER)
                .findFirst()
                .map(Caller::siteOf)
                .orElse(Site.UNKNOWN);
    }

    private static Caller read(Iterator<StackFrame> frames) {
        StackFrame user = null;
        StackFrame lined = null;
        StackFrame called = null;
        boolean dispatched = false;
        boolean woven = false;
        int depth = 0;
        while (frames.hasNext()) {
            StackFrame frame = frames.next();
            Owner owner = OWNERS.get(frame.getDeclaringClass());
            depth += owner == Owner.RECORDER ? 0 : 1;
            if (lined == null && owner == Owner.USER && frame.getLineNumber() > 0) {
                lined = frame;
            }
            if (user != null) {
                continue;
            }
            if (owner == Owner.USER) {
                user = frame;
            } else if (owner == Owner.LIBRARY) {
                called = frame;
                dispatched |= frame.getDeclaringClass() == Dispatch.class;
            }
            woven |= owner == Owner.WEAVER;
        }
        if (user == null) {
            return new Caller(Site.UNKNOWN, null, depth);
        }
        Site site = siteOf(user.toStackTraceElement());
        if (woven && called != null && !dispatched) {
            // The code that suspends a method has no line, so the line is that of the method's caller.
            return new Caller(
                    lined == null ? site : siteOf(lined.toStackTraceElement()), "async " + site.method(), depth);
        }
        if (called == null || dispatched) {
            return new Caller(site, null, depth);
        }
        return new Caller(site, nameOf(called.toStackTraceElement()), depth);
    }

    private static Owner ownerOf(String className, @Nullable String module) {
        String packageName = packageOf(className);
        if (packageName.equals(Caller.class.getPackageName())) {
            return Owner.RECORDER;
        }
        if (LIBRARY.matcher(packageName).matches()) {
            return Owner.LIBRARY;
        }
        if (module != null && (module.startsWith("java.") || module.startsWith("jdk."))) {
            return Owner.JDK;
        }
        return className.contains(WOVEN) ? Owner.WEAVER : Owner.USER;
    }

    static Site siteOf(StackTraceElement frame) {
        String folder = packageOf(frame.getClassName()).replace('.', '/');
        String file = frame.getFileName();
        return new Site(
                nameOf(frame),
                file == null ? "" : folder.isEmpty() ? file : folder + "/" + file,
                Math.max(0, frame.getLineNumber()));
    }

    /** The method as its author would say it, without what javac and the weaver have added. */
    private static String nameOf(StackTraceElement frame) {
        String type = frame.getClassName().substring(frame.getClassName().lastIndexOf('.') + 1);
        String method = WOVEN_BODY.matcher(frame.getMethodName()).replaceFirst("$1");
        if (method.equals("<init>")) {
            return "new " + type;
        }
        Matcher lambda = LAMBDA.matcher(method);
        return lambda.matches() ? "lambda in " + type + "." + lambda.group(1) : type + "." + method;
    }

    private static String packageOf(String className) {
        return className.substring(0, Math.max(0, className.lastIndexOf('.')));
    }
}
