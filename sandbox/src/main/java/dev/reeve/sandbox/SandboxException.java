package dev.reeve.sandbox;

/** A part of the sandbox could not start or stop. The message is fit to show to a user as it is. */
public final class SandboxException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    SandboxException(String message) {
        super(message);
    }

    SandboxException(String message, Throwable cause) {
        super(message, cause);
    }
}
