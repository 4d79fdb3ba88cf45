package dev.triptych.await;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a random method whose awaits stand anywhere that Java allows an expression. It is meant to compile, not to read. */
final class MethodGenerator {
    private static final List<String> NUMBERS = List.of("byte", "short", "char", "int", "long", "float", "double");
    private static final List<String> TYPES =
            Stream.concat(NUMBERS.stream(), Stream.of("boolean", "String")).toList();

    private final Random random;
    private final List<Variable> scope = new ArrayList<>();
    private final List<String> loops = new ArrayList<>();
    private int names;

    private record Variable(String type, String name) {}

    MethodGenerator(long seed) {
        random = new Random(seed);
    }

    /** It extends {@link Generated}, and calls whatever {@code await} its class has. */
    String method(String name) {
        String parameters =
                TYPES.stream().map(type -> type + " " + declare(type)).collect(Collectors.joining(", "));
        return "public Task<String> %s(%s) {\nlong[] cells = new long[3];\n%s%s\nreturn %s;\n}\n"
                .formatted(
                        name,
                        parameters,
                        statement(3) + statement(3),
                        "note(" + awaited("int", 1) + ");" + statement(2),
                        result());
    }

    private String result() {
        return "Task.fromResult(\"\" + cells[0] + cells[1] + cells[2]"
                + scope.stream()
                        .filter(variable -> random.nextInt(3) > 0)
                        .map(variable -> " + " + variable.name())
                        .collect(Collectors.joining())
                + ")";
    }

    private String declare(String type) {
        scope.add(new Variable(type, "v" + names++));
        return scope.get(scope.size() - 1).name();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String variable(String type) {
        return pick(scope.stream()
                        .filter(variable -> variable.type().equals(type))
                        .toList())
                .name();
    }

    private String block(int depth) {
        int outer = scope.size();
        String body = Stream.generate(() -> statement(depth - 1))
                .limit(1 + random.nextInt(2))
                .collect(Collectors.joining());
        scope.subList(outer, scope.size()).clear();
        return "{\n" + body + "}\n";
    }

    private String statement(int depth) {
        String type = pick(TYPES);
        return switch (random.nextInt(depth <= 0 ? 7 : 16)) {
            case 0 -> {
                String value = expression(type, 2);
                yield type + " " + declare(type) + " = " + value + ";\n";
            }
            case 1 -> variable(type) + " = " + expression(type, 2) + ";\n";
            case 2 -> variable(pick(NUMBERS)) + " += " + expression(pick(NUMBERS), 2) + ";\n";
            case 3 -> "cells[" + expression("int", 1) + " & 3] ^= " + expression("long", 2) + ";\n";
            case 4 ->
                "note("
                        + (random.nextInt(3) > 0
                                ? expression(type, 2)
                                : expression("int", 1) + " + " + tryExpression("int"))
                        + ");\n";
            case 5 -> "if (" + expression("boolean", 1) + ") " + jump() + "\n";
            case 6 ->
                "new Box(" + (random.nextBoolean() ? expression("double", 1) : tryExpression("float")) + ", "
                        + expression("String", 1) + ");\n";
            case 7, 8 -> "if (" + expression("boolean", 2) + ") " + block(depth) + "else " + block(depth);
            case 9, 10 -> loop(depth);
            case 11 ->
                "switch (" + expression("int", 1) + " & 3) { case 0: " + block(depth) + "case 1: " + block(depth)
                        + "break; default: " + block(depth) + "}\n";
            case 12 ->
                "switch (\"\" + " + expression("boolean", 1) + ") { case \"true\" -> " + block(depth) + "default -> "
                        + block(depth) + "}\n";
            case 13 ->
                "try " + block(depth) + handler("IllegalStateException", depth) + handler("RuntimeException", depth);
            case 14 ->
                "try " + block(depth) + (random.nextBoolean() ? handler("IllegalStateException", depth) : "")
                        + "finally " + block(depth - 1);
            default -> "try (Box r" + names++ + " = new Box(1, " + expression("String", 1) + ")) " + block(depth);
        };
    }

    private String handler(String type, int depth) {
        String name = "e" + names++;
        return "catch (" + type + " " + name + ") { " + block(depth - 1) + "note(describe(" + name + ")); }\n";
    }

    private String loop(int depth) {
        String name = "i" + names++;
        String head = switch (random.nextInt(3)) {
            case 0 -> "for (int %1$s = 0; %1$s < 2 && %2$s; %1$s++) ".formatted(name, expression("boolean", 1));
            case 1 -> "for (String %s : new String[] {%s, null}) ".formatted(name, expression("String", 1));
            default -> "for (long %s : java.util.List.of(1L, 2L)) ".formatted(name);
        };
        loops.add(name);
        String body = block(depth);
        loops.remove(name);
        return "loop" + name + ": " + head + body;
    }

    private String jump() {
        int kind = random.nextInt(loops.isEmpty() ? 2 : 6);
        if (kind < 2) {
            return "if (rarely()) "
                    + (kind == 0
                            ? "throw new IllegalStateException(\"t" + names++ + "\");"
                            : "return " + result() + ";");
        }
        return (kind % 2 == 0 ? "break" : "continue") + " loop" + pick(loops) + ";";
    }

    private String awaited(String type, int depth) {
        return "((%1$s) await(task((%1$s) %2$s)))".formatted(type, expression(type, depth - 1));
    }

    private String expression(String type, int depth) {
        if (depth <= 0) {
            return random.nextInt(4) > 0 ? variable(type) : literal(type);
        }
        return switch (random.nextInt(12)) {
            case 0, 1, 2, 3 -> awaited(type, depth);
            case 4 -> "((%s) note(%s))".formatted(type, expression(type, depth - 1));
            case 5 ->
                "(" + expression("boolean", depth - 1) + " ? " + expression(type, depth - 1) + " : "
                        + expression(type, depth - 1) + ")";
            case 6 -> "(" + variable(type) + " = " + expression(type, depth - 1) + ")";
            case 7 ->
                "((%s) switch (%s & 1) { case 0 -> %s; default -> %s; })"
                        .formatted(
                                type,
                                expression("int", depth - 1),
                                expression(type, depth - 1),
                                expression(type, depth - 1));
            default -> combination(type, depth - 1);
        };
    }

    /** A try in an expression makes javac move the pending operands to locals. It crashes if one is a long or double. */
    private String tryExpression(String type) {
        return "((%s) switch (%s & 1) { case 0 -> %s; default -> { try { yield %s; } catch (RuntimeException e%d) { yield %s; } } })"
                .formatted(
                        type,
                        expression("int", 0),
                        expression(type, 1),
                        awaited(type, 2),
                        names++,
                        expression(type, 1));
    }

    private String combination(String type, int depth) {
        String left = expression(pick(NUMBERS), depth);
        return switch (type) {
            case "boolean" ->
                random.nextBoolean()
                        ? "(" + left + " < " + expression(pick(NUMBERS), depth) + ")"
                        : "(" + expression(type, depth) + pick(List.of(" && ", " || ", " ^ ")) + expression(type, depth)
                                + ")";
            case "String" ->
                random.nextBoolean()
                        ? "brief(\"\" + " + left + " + " + expression(pick(TYPES), depth) + ")"
                        : "new Box(" + left + ", " + expression(type, depth) + ").toString()";
            default ->
                "((" + type + ") (" + left + pick(List.of(" + ", " - ", " * ")) + expression(pick(NUMBERS), depth)
                        + "))";
        };
    }

    private String literal(String type) {
        return switch (type) {
            case "boolean" -> Boolean.toString(random.nextBoolean());
            case "String" -> random.nextBoolean() ? "((String) null)" : "\"s" + random.nextInt(9) + "\"";
            default -> "((" + type + ") " + random.nextInt(100) + ")";
        };
    }
}
