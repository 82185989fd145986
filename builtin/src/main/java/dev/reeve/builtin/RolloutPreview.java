package dev.reeve.builtin;

import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.internal.deployment.DeploymentControllers;
import dev.reeve.engine.Action;
import dev.reeve.engine.Change;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Forecast;
import dev.reeve.engine.Forecast.Step;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Manifest;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Preview;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NullNode;

/** Shows the first steps of the rollout that applying a Deployment would start, by the controller's own planner. */
public final class RolloutPreview {
    /** The name under which a manager publishes that it runs Deployments. */
    static final String PUBLICATION = "builtin-deployment";

    private static final Kind<Deployment> KIND = Kind.of(Deployment.class);

    private RolloutPreview() {}

    public static boolean isDeployment(Manifest manifest) {
        return manifest.content().path("apiVersion").asString("").equals(KIND.apiVersion())
                && manifest.content().path("kind").asString("").equals(KIND.name());
    }

    /** Whether a manager has said that it runs this cluster's Deployments. */
    public static boolean isManaged(Preview cluster) {
        return !cluster.published(PUBLICATION).isEmpty();
    }

    /** @param namespace for a manifest without one */
    public static Forecast of(Preview cluster, Manifest manifest, String namespace) {
        Key key = manifest.key(KIND, namespace);
        Optional<JsonNode> before = spec(cluster, key);

        Optional<String> refusal = cluster.apply(KIND, key, manifest.content());
        if (refusal.isPresent()) {
            return stopped(Step.REFUSE, key, "The API server would refuse " + manifest.origin() + ": " + refusal.get());
        }
        JsonNode after = spec(cluster, key).orElseThrow();
        // Only the API server's dry run fills in the defaults, without which every template would look new.
        if (!after.at("/template/spec/containers/0").has("terminationMessagePath")) {
            return stopped(Step.ERROR, key, "A rollout can be planned only by a user who may apply the Deployment.");
        }
        List<Forecast.Field> fields =
                before.stream().flatMap(old -> changes(old, after)).toList();
        List<String> steps = firstSteps(DeploymentControllers.all().getFirst(), cluster, key);
        Step step = before.isEmpty() ? Step.CREATE : fields.isEmpty() && steps.isEmpty() ? Step.NONE : Step.UPDATE;
        return new Forecast(step, KIND, key, fields, List.of(), "", steps);
    }

    private static <S> List<String> firstSteps(Controller<S> controller, Preview cluster, Key key) {
        List<Action> actions = controller
                .observe(key, cluster.view())
                .map(controller::plan)
                .map(Plan::actions)
                .orElse(List.of());
        // What the controller notes on the Deployment itself is no step of the rollout.
        return actions.stream()
                .filter(action -> !(action instanceof Action.PatchPart))
                .map(action -> "The rollout would first " + action.why() + ".")
                .toList();
    }

    private static Stream<Forecast.Field> changes(JsonNode before, JsonNode after) {
        boolean recreates = after.at("/strategy/type").asString("").equals("Recreate");
        return Stream.concat(after.propertyNames().stream(), before.propertyNames().stream())
                .distinct()
                .filter(name -> !before.path(name).equals(after.path(name)))
                .map(name -> new Forecast.Field(
                        new Change("spec." + name, value(before, name), value(after, name)),
                        recreates && name.equals("template")));
    }

    private static JsonNode value(JsonNode spec, String name) {
        return spec.has(name) ? spec.path(name) : NullNode.getInstance();
    }

    private static Optional<JsonNode> spec(Preview cluster, Key key) {
        return cluster.view()
                .get(KIND, key)
                .map(deployment -> Trees.of(deployment).path("spec"));
    }

    private static Forecast stopped(Step step, Key key, String reason) {
        return new Forecast(step, KIND, key, List.of(), List.of(), reason, List.of());
    }
}
