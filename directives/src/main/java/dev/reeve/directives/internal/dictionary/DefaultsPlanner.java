package dev.reeve.directives.internal.dictionary;

import dev.reeve.directives.internal.core.Annotations;
import dev.reeve.directives.internal.glossary.Entry;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Gives objects the defaults that they lack. */
final class DefaultsPlanner {
    /** One object that lacks one key. */
    record Lack(Target target, String created, String key, String value) {}

    /** @param gaps a sentence for each kind that could not be read */
    record Snapshot(List<Lack> lacks, List<String> gaps) {}

    private DefaultsPlanner() {}

    /** The twin of a MutatingAdmissionPolicy's match conditions, but for the kind. */
    static boolean wants(Heading object, Entry.Default byDefault, List<String> spellings) {
        return !object.isMarkedForDeletion()
                && !Annotations.isPaused(object)
                && byDefault.selects(object.getMetadata().getLabels())
                && spellings.stream().noneMatch(object.getMetadata().getAnnotations()::containsKey);
    }

    /**
     * A patch fails if the object has changed, so a value that a user has just set is never replaced. The newest go
     * first, which keeps them ahead of an object that refuses its patch time after time.
     */
    static Plan plan(Snapshot snapshot) {
        Map<Target, ObjectNode> patches = new LinkedHashMap<>();
        snapshot.lacks().stream()
                .sorted(Comparator.comparing(Lack::created).reversed())
                .forEach(lack -> patches.computeIfAbsent(lack.target(), _ -> JsonNodeFactory.instance.objectNode())
                        .withObject("/metadata/annotations")
                        .put(lack.key(), lack.value()));
        List<Action.Patch> actions = patches.entrySet().stream()
                .map(patch -> new Action.Patch(patch.getKey(), patch.getValue(), "set defaults on " + patch.getKey()))
                .toList();
        if (snapshot.gaps().isEmpty()) {
            return Plan.of(new Next.Done(), actions);
        }
        String message = "Some objects may lack their defaults: " + String.join("; ", snapshot.gaps());
        return Plan.of(new Next.Retry(message), actions).withNotice(Notice.warning("DefaultsIncomplete", message));
    }

    /** Goes on past a failure, from another place each time, so that no few objects hold up the rest for ever. */
    static Plan review(Outcome outcome) {
        Plan sequel = outcome.usualSequel();
        if (outcome.failure().isEmpty()) {
            return sequel;
        }
        List<Action> all = outcome.plan().actions();
        List<Action> rest = new ArrayList<>(all.subList(outcome.results().size() + 1, all.size()));
        Collections.rotate(rest, (int) outcome.endedAt().toEpochMilli());
        return new Plan(rest, sequel.status(), sequel.notices(), sequel.next());
    }
}
