package dev.reeve.builtin.internal.revisions;

import dev.reeve.builtin.internal.common.Family;
import dev.reeve.builtin.internal.common.Selectors;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.engine.Action;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Target;
import dev.reeve.engine.View;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.LabelSelector;
import io.fabric8.kubernetes.api.model.PodTemplateSpec;
import io.fabric8.kubernetes.api.model.apps.ControllerRevision;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * An owner's revisions, beside its present template. A planner does {@link #steps} and looks again until there are
 * none; from then on {@link #matching} is not empty.
 *
 * @param namesake whatever has the draft's name already
 */
public record History(Draft draft, Family<ControllerRevision> family, Optional<ControllerRevision> namesake) {
    public static final Kind<ControllerRevision> KIND = Kind.of(ControllerRevision.class);

    /** The label by which a Pod names its revision. */
    public static final String POD_LABEL = "controller-revision-hash";

    private static final Comparator<ControllerRevision> OLDEST_FIRST = Comparator.comparing(
                    ControllerRevision::getRevision)
            .thenComparing(revision -> revision.getMetadata().getCreationTimestamp())
            .thenComparing(revision -> revision.getMetadata().getName());

    /** Empty if the owner turns out to be out of date. */
    public static <O extends HasMetadata> Optional<History> observe(
            View view, Kind<O> kind, O owner, LabelSelector selector, Draft draft) {
        return Family.observe(view, kind, owner, KIND, revision -> Selectors.matches(selector, revision))
                .map(family -> new History(draft, family, view.get(KIND, draft.key())));
    }

    public static Optional<PodTemplateSpec> templateIn(ControllerRevision revision) {
        return RevisionData.templateIn(revision);
    }

    /** What must happen before the newest revision is one that holds the present template. */
    public List<Action> steps() {
        List<Action> claims = family.claims();
        if (!claims.isEmpty()) {
            return claims;
        }
        List<ControllerRevision> revisions = revisions();
        long next = revisions.isEmpty() ? 1 : revisions.getLast().getRevision() + 1;
        Optional<ControllerRevision> known =
                revisions.reversed().stream().filter(draft::isHeldBy).findFirst();
        if (known.isPresent()) {
            return known.get().equals(revisions.getLast()) ? List.of() : List.of(renumber(known.get(), next));
        }
        if (namesake.isEmpty()) {
            return List.of(new Action.Create(KIND, draft.numbered(next), "record the template as revision " + next));
        }
        return draft.isHeldBy(namesake.get())
                ? List.of()
                : List.of(new Action.Save(
                        draft.owner(),
                        Trees.object().put("collisionCount", draft.collisions() + 1),
                        "pass over the name " + draft.key().name() + ", which another template has"));
    }

    /**
     * The revisions that hold the present template, the newest last. That of a deleted owner of the same name serves
     * until the garbage collector takes it, and is then made again under the same name.
     */
    public List<ControllerRevision> matching() {
        List<ControllerRevision> own =
                revisions().stream().filter(draft::isHeldBy).toList();
        return own.isEmpty() ? namesake.filter(draft::isHeldBy).stream().toList() : own;
    }

    /** The oldest first. */
    public List<ControllerRevision> revisions() {
        return family.members().stream().sorted(OLDEST_FIRST).toList();
    }

    /** Deletes up to that many revisions that are not in use, the oldest first. */
    public List<Action> trim(long count, Predicate<ControllerRevision> isInUse) {
        return revisions().stream()
                .filter(isInUse.negate())
                .limit(Math.max(0, count))
                .<Action>map(revision -> new Action.Delete(
                        Target.of(KIND, revision),
                        "drop revision " + revision.getRevision() + ", which is past the history limit"))
                .toList();
    }

    private static Action renumber(ControllerRevision revision, long number) {
        return new Action.Patch(
                Target.of(KIND, revision),
                Trees.object().put("revision", number),
                "bring revision " + revision.getRevision() + " back as revision " + number);
    }
}
