package dev.reeve.builtin.internal.deployment;

import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import java.util.Comparator;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/**
 * Serves the annotation that older clients ask for an undo with, where 0 means the previous revision.
 * {@code kubectl rollout undo} needs none of this: it edits the template itself.
 */
final class RollbackPlanner {
    private RollbackPlanner() {}

    static boolean isAsked(Rollout rollout) {
        return Annotations.number(rollout.deployment(), Annotations.ROLLBACK).isPresent();
    }

    static Plan plan(Rollout rollout) {
        Deployment deployment = rollout.deployment();
        long revision = Annotations.number(deployment, Annotations.ROLLBACK).orElseThrow();
        Optional<Cohort> found = revision == 0
                ? rollout.old().stream().max(Comparator.comparingLong(Cohort::revision))
                : rollout.all().stream()
                        .filter(each -> each.revision() == revision)
                        .findFirst();
        ObjectNode patch = Trees.object();
        ObjectNode annotations =
                patch.putObject("metadata").putObject("annotations").putNull(Annotations.ROLLBACK);
        String name = deployment.getMetadata().getName();
        Notice notice;
        if (found.isEmpty()) {
            notice = Notice.warning(
                    "DeploymentRollbackRevisionNotFound",
                    "The history has no such revision; see kubectl rollout history");
        } else if (Templates.match(deployment, found.get().set())) {
            notice = Notice.warning(
                    "DeploymentRollbackTemplateUnchanged", "Revision " + revision + " is the current template already");
        } else {
            Cohort earlier = found.get();
            Annotations.inherited(deployment).keySet().forEach(annotations::putNull);
            Annotations.inherited(earlier.set()).forEach(annotations::put);
            patch.putObject("spec")
                    .set(
                            "template",
                            Trees.patch(
                                    deployment.getSpec().getTemplate(),
                                    Templates.withoutHash(
                                            earlier.set().getSpec().getTemplate())));
            notice = Notice.normal(
                    "DeploymentRollback",
                    "Rolled back deployment \"%s\" to revision %s".formatted(name, earlier.revision()));
        }
        return Plan.of(
                        new Next.Again(),
                        new Action.Patch(
                                Target.of(Rollout.KIND, deployment), patch, "answer the request for a rollback"))
                .withNotice(notice);
    }
}
