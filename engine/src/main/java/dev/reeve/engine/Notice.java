package dev.reeve.engine;

/**
 * An Event on the object that was planned. The engine does not repeat one that the previous pass already gave.
 *
 * @param reason one CamelCase word
 */
public record Notice(boolean isWarning, String reason, String message) {
    public static Notice normal(String reason, String message) {
        return new Notice(false, reason, message);
    }

    public static Notice warning(String reason, String message) {
        return new Notice(true, reason, message);
    }
}
