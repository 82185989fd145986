package dev.reeve.aws.internal.fieldexport;

import dev.reeve.aws.internal.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;

/**
 * Runs users' jq expressions without risk to the manager. A thread cannot be stopped or given a memory limit, so all
 * but plain paths run in a short-lived process of their own.
 */
final class Jq {
    /** Fields, indexes and iteration: the work is bounded by the size of the object. */
    private static final Pattern PLAIN_PATH =
            Pattern.compile("(?:\\.\\w++|\\.?\\[(?:-?\\d{1,9}|\"[\\w./-]*+\")?]){1,50}+");

    /** One at a time, so that the Pod needs room for only one. */
    private static final Semaphore TURN = new Semaphore(1, true);

    private Jq() {}

    static Answer first(String expression, String document) {
        if (PLAIN_PATH.matcher(expression.strip()).matches()) {
            return JqProgram.evaluate(expression, document);
        }
        TURN.acquireUninterruptibly();
        try {
            return apart(expression, document);
        } catch (IOException e) {
            throw new UncheckedIOException("Could not run jq", e);
        } finally {
            TURN.release();
        }
    }

    private static Answer apart(String expression, String document) throws IOException {
        var command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx32m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:-UsePerfData",
                        "-cp",
                        System.getProperty("java.class.path"),
                        JqProgram.class.getName())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        // jq's `env` would show the manager's credentials.
        command.environment().clear();
        Process process = command.start();
        try (var input = process.getOutputStream()) {
            input.write(Json.array(expression, document).toString().getBytes(StandardCharsets.UTF_8));
        }
        try (var output = process.getInputStream()) {
            String[] answer = new String(output.readAllBytes(), StandardCharsets.UTF_8).split(" ", 2);
            return answer.length == 2
                    ? new Answer(Answer.Verdict.valueOf(answer[0]), answer[1])
                    : new Answer(Answer.Verdict.FAULT, "it needs too much memory");
        }
    }
}
