package dev.reeve.aws.internal.model;

/**
 * Why an object is not as its spec asks.
 *
 * @param reason one CamelCase word
 * @param message the cause and the way out
 */
public record Problem(Severity severity, String reason, String message) {
    public enum Severity {
        /** Something else is at work, and nothing is wrong. */
        WAITING,
        /** It may pass by itself. */
        RECOVERABLE,
        /** Somebody must change something. */
        TERMINAL
    }

    public static Problem waiting(String reason, String message) {
        return new Problem(Severity.WAITING, reason, message);
    }

    public static Problem recoverable(String reason, String message) {
        return new Problem(Severity.RECOVERABLE, reason, message);
    }

    public static Problem terminal(String reason, String message) {
        return new Problem(Severity.TERMINAL, reason, message);
    }
}
