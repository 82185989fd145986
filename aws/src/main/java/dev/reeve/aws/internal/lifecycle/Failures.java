package dev.reeve.aws.internal.lifecycle;

import static java.util.stream.Collectors.joining;

import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.sdk.AwsError;
import dev.reeve.engine.Change;
import java.util.List;
import java.util.Objects;

/** Words a failed call for the user: the call, the fields, AWS's code and words, and the way out. */
final class Failures {
    static final String REJECTED = "Rejected";

    private Failures() {}

    /** Whether AWS could not be asked, as opposed to the object being unfit to ask about. */
    static boolean isFailedCall(Problem problem) {
        return List.of("AccessDenied", "CallFailed", "ReadFailed", "RoleNotAvailable")
                .contains(problem.reason());
    }

    /** A read that failed in the cluster, or in Reeve. It too must show, or an old Ready would stand. */
    static Problem unreadable(RuntimeException fault) {
        return Problem.recoverable(
                "ReadFailed",
                "Could not read what the object depends on: "
                        + Objects.requireNonNullElse(fault.getMessage(), fault.toString()));
    }

    static Problem explain(AwsKind kind, Wanted wanted, AwsError error, List<Change> changes) {
        String cause =
                Masks.text(kind, wanted, String.valueOf(error.getMessage())).replaceFirst("[.\\s]*$", ".");
        if (error.why() == AwsError.Cause.NO_ROLE) {
            return Problem.recoverable(
                    "RoleNotAvailable",
                    "IAM Role is not available: " + cause
                            + " Allow Reeve sts:AssumeRole on it, and trust Reeve in its policy.");
        }
        String fields =
                changes.isEmpty() ? "" : changes.stream().map(Change::path).collect(joining(", ", " for ", ""));
        String failed = error.operation().name() + " failed" + fields + ": " + cause;
        String advice = kind.errors().advice().get(error.code());
        if (error.isDenial()) {
            return Problem.recoverable(
                    "AccessDenied",
                    failed + " Allow " + error.operation().permission() + " for the role that Reeve uses."
                            + (advice == null ? "" : " " + advice));
        }
        if (error.why() == AwsError.Cause.UNFIT || kind.errors().terminal().contains(error.code())) {
            return Problem.terminal(REJECTED, failed + " " + (advice == null ? "Correct the spec." : advice));
        }
        return Problem.recoverable("CallFailed", failed + " " + (advice == null ? "Reeve will try again." : advice));
    }
}
