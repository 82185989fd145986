package dev.reeve.aws.internal.sdk;

import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.SdkException;

/** A call that failed. Its message is the same each time the same thing goes wrong, so it can stand in a status. */
public final class AwsError extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final Set<String> DENIALS =
            Set.of("AccessDenied", "AccessDeniedException", "AuthorizationError", "UnauthorizedOperation", "Forbidden");

    /** What the failure says about the call. */
    public enum Cause {
        /** AWS answered no, on the only attempt: the call changed nothing. */
        REFUSED,
        /** AWS answered no, but an earlier attempt of the same call may have succeeded. */
        REFUSED_ON_RETRY,
        /** The input does not fit the request, and nothing was sent. */
        UNFIT,
        /** The role could not be assumed, and nothing was sent. */
        NO_ROLE,
        /** Nobody knows whether the call took effect. */
        UNKNOWN
    }

    private final transient Operation operation;
    private final Cause why;
    private final String code;

    public AwsError(Operation operation, Cause why, String code, String message) {
        super(message);
        this.operation = operation;
        this.why = why;
        this.code = code;
    }

    static AwsError of(Operation operation, SdkException failure) {
        if (failure instanceof RoleUnavailable) {
            return new AwsError(operation, Cause.NO_ROLE, "", describe(failure));
        }
        if (!(failure instanceof AwsServiceException answer)) {
            return new AwsError(operation, Cause.UNKNOWN, "", describe(failure));
        }
        boolean onlyAttempt = Objects.requireNonNullElse(answer.numAttempts(), 1) <= 1;
        Cause why = answer.statusCode() >= 500 ? Cause.UNKNOWN : onlyAttempt ? Cause.REFUSED : Cause.REFUSED_ON_RETRY;
        return new AwsError(operation, why, code(answer), describe(answer));
    }

    /** AWS's code and words, without the request ID and attempt count that the SDK appends. */
    static String describe(SdkException failure) {
        if (failure instanceof AwsServiceException answer) {
            String words = answer.awsErrorDetails() == null
                    ? null
                    : answer.awsErrorDetails().errorMessage();
            return code(answer) + (isBlank(words) ? "" : ": " + words);
        }
        return Objects.requireNonNullElse(
                failure.rawMessage(), failure.getClass().getSimpleName());
    }

    private static String code(AwsServiceException answer) {
        String code = answer.awsErrorDetails() == null
                ? null
                : answer.awsErrorDetails().errorCode();
        if (code != null && !code.isBlank()) {
            return code;
        }
        // The answer to a HEAD request has no body to hold a code.
        return switch (answer.statusCode()) {
            case 301 -> "PermanentRedirect";
            case 403 -> "Forbidden";
            case 404 -> "NotFound";
            default -> "HTTP " + answer.statusCode();
        };
    }

    private static boolean isBlank(@Nullable String text) {
        return text == null || text.isBlank();
    }

    public Operation operation() {
        return operation;
    }

    public Cause why() {
        return why;
    }

    /** AWS's error code; empty if AWS did not answer. */
    public String code() {
        return code;
    }

    public boolean isDenial() {
        return DENIALS.contains(code);
    }

    public boolean changedNothing() {
        return why != Cause.UNKNOWN && why != Cause.REFUSED_ON_RETRY;
    }
}
