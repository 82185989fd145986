package dev.reeve.builtin.internal.garbage;

import dev.reeve.engine.Action;
import dev.reeve.engine.Plan;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A plan's actions, notices and next step as one line, for tables. */
public final class Plans {
    private Plans() {}

    public static String describe(Plan plan) {
        return Stream.of(
                        plan.actions().stream().map(Plans::describe),
                        plan.notices().stream().map(notice -> "warn " + notice.reason()),
                        Stream.of(plan.next().getClass().getSimpleName()))
                .flatMap(part -> part)
                .collect(Collectors.joining("; "))
                .replace("\"", "");
    }

    private static String describe(Action action) {
        return switch (action) {
            case Action.Delete delete ->
                "delete " + delete.target().key().name() + " " + delete.manner().propagation()
                        + (delete.manner().isOnlyIfUnchanged() ? " if unchanged" : "");
            case Action.Patch patch ->
                "patch " + patch.target().key().name() + " " + patch.patch().path("metadata");
            case Action.PatchPart patch -> patch.subresource() + " " + patch.patch();
            default -> action.why();
        };
    }
}
