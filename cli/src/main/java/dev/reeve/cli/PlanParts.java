package dev.reeve.cli;

import dev.reeve.aws.AwsPreview;
import dev.reeve.builtin.RolloutPreview;
import dev.reeve.engine.Forecast;
import dev.reeve.engine.Key;
import dev.reeve.engine.Manifest;
import dev.reeve.engine.Preview;
import dev.reeve.engine.Scope;
import dev.reeve.internal.terminal.Progress;
import io.fabric8.kubernetes.client.Config;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Puts one plan together from what the planners of AWS, of Deployments and of each group foresee. */
final class PlanParts {

    private final Planners planners;
    private final Preview stage;
    private final Config config;
    private final Supplier<AwsPreview> aws;

    PlanParts(Planners planners, Preview stage, Config config, Map<String, String> environment, Progress progress) {
        this.planners = planners;
        this.stage = stage;
        this.config = config;
        // Manifests without an AWS object need no AWS settings.
        this.aws = () -> planners.aws(stage, environment, progress::report);
    }

    AwsPreview.Result ofStored(Scope scope, boolean delete) {
        return with(
                aws.get().ofStored(scope, delete),
                ofGroups(group -> group.forecast(stage, config, scope, delete)),
                List.of(),
                "");
    }

    /** @param namespace for a manifest without one */
    AwsPreview.Result ofManifests(List<Manifest> manifests, String namespace, boolean delete) {
        AwsPreview.Result result = manifests.stream().anyMatch(AwsPreview::concerns)
                ? aws.get().ofManifests(manifests, namespace, delete)
                : new AwsPreview.Result(List.of(), manifests.size(), List.of());
        return with(
                delete ? result : withRollouts(result, manifests, namespace),
                ofGroups(group -> group.forecast(stage, config, manifests, namespace, delete)),
                manifests,
                namespace);
    }

    private List<Forecast> ofGroups(Function<Group, List<Forecast>> forecaster) {
        return planners.groups().stream().map(forecaster).flatMap(List::stream).toList();
    }

    /** Adds what the other groups foresee. A manifest that one of them speaks of is no longer a skipped one. */
    static AwsPreview.Result with(
            AwsPreview.Result earlier, List<Forecast> more, List<Manifest> manifests, String namespace) {
        long taken = manifests.stream()
                .filter(manifest ->
                        speakOf(more, manifest, namespace) && !speakOf(earlier.forecasts(), manifest, namespace))
                .count();
        return new AwsPreview.Result(
                Stream.concat(earlier.forecasts().stream(), more.stream()).toList(),
                earlier.skipped() - (int) taken,
                earlier.notes());
    }

    private static boolean speakOf(List<Forecast> forecasts, Manifest manifest, String namespace) {
        String apiVersion = manifest.content().path("apiVersion").asString("");
        String kind = manifest.content().path("kind").asString("");
        String name = manifest.content().at("/metadata/name").asString("");
        String own = manifest.content().at("/metadata/namespace").asString("");
        var key = new Key(own.isEmpty() ? namespace : own, name);
        return forecasts.stream()
                .anyMatch(forecast -> forecast.kind().apiVersion().equals(apiVersion)
                        && forecast.kind().name().equals(kind)
                        && (forecast.key().equals(key) || forecast.key().equals(Key.clusterScoped(name))));
    }

    /** Beside AWS objects, a Deployment is none of a plan's business unless Reeve runs it. */
    private AwsPreview.Result withRollouts(AwsPreview.Result earlier, List<Manifest> manifests, String namespace) {
        List<Manifest> deployments =
                manifests.stream().filter(RolloutPreview::isDeployment).toList();
        if (deployments.isEmpty() || !(earlier.forecasts().isEmpty() || RolloutPreview.isManaged(stage))) {
            return earlier;
        }
        Stream<Forecast> rollouts =
                deployments.stream().map(deployment -> RolloutPreview.of(stage, deployment, namespace));
        return new AwsPreview.Result(
                Stream.concat(earlier.forecasts().stream(), rollouts).toList(),
                earlier.skipped() - deployments.size(),
                earlier.notes());
    }
}
