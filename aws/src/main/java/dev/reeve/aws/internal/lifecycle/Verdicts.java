package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.model.Problem;
import dev.reeve.engine.Notice;
import io.fabric8.kubernetes.api.model.Condition;
import java.util.List;

/** Spells success and problems as ACK's conditions. */
public final class Verdicts {
    static final String SYNCED = "ACK.ResourceSynced";
    static final String TERMINAL = "ACK.Terminal";
    static final String ADVISORY = "ACK.Advisory";
    private static final String RECOVERABLE = "ACK.Recoverable";

    private Verdicts() {}

    public static List<Condition> synced() {
        String message = "Resource synced successfully";
        return List.of(condition("Ready", "True", "Synced", message), condition(SYNCED, "True", "Synced", message));
    }

    public static List<Condition> conditions(Problem problem) {
        String reason = problem.reason();
        String message = problem.message();
        return switch (problem.severity()) {
            case WAITING ->
                List.of(condition("Ready", "False", reason, message), condition(SYNCED, "False", reason, message));
            case RECOVERABLE ->
                List.of(
                        condition("Ready", "False", RECOVERABLE, message),
                        condition(SYNCED, reason.equals("RoleNotAvailable") ? "False" : "Unknown", reason, message),
                        condition(RECOVERABLE, "True", reason, message));
            case TERMINAL ->
                List.of(
                        condition("Ready", "False", TERMINAL, message),
                        condition(SYNCED, "False", reason, message),
                        condition(TERMINAL, "True", reason, message));
        };
    }

    public static Notice notice(Problem problem) {
        return new Notice(problem.severity() != Problem.Severity.WAITING, problem.reason(), problem.message());
    }

    static Condition condition(String type, String status, String reason, String message) {
        var condition = new Condition();
        condition.setType(type);
        condition.setStatus(status);
        condition.setReason(reason);
        condition.setMessage(message);
        return condition;
    }
}
