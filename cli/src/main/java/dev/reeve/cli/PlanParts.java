package dev.reeve.cli;

import dev.reeve.aws.AwsPreview;
import dev.reeve.builtin.RolloutPreview;
import dev.reeve.cli.internal.plan.Report;
import dev.reeve.engine.Forecast;
import dev.reeve.engine.Manifest;
import dev.reeve.engine.Preview;
import dev.reeve.engine.Scope;
import dev.reeve.internal.terminal.Progress;
import io.fabric8.kubernetes.client.Config;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;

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

    Report ofStored(Scope scope, boolean delete) {
        AwsPreview.Result ofAws = aws.get().ofStored(scope, delete);
        List<Forecast> forecasts = new ArrayList<>(ofAws.forecasts());
        planners.groups().forEach(group -> forecasts.addAll(group.forecast(stage, config, scope, delete)));

        return new Report(forecasts, List.of(), ofAws.notes());
    }

    /** @param namespace for a manifest without one */
    Report ofManifests(List<Manifest> manifests, String namespace, boolean delete) {
        List<Forecast> forecasts = new ArrayList<>();
        List<String> notes = List.of();
        if (manifests.stream().anyMatch(AwsPreview::concerns)) {
            AwsPreview.Result ofAws = aws.get().ofManifests(manifests, namespace, delete);
            forecasts.addAll(ofAws.forecasts());
            notes = ofAws.notes();
        }
        if (!delete) {
            forecasts.addAll(rollouts(manifests, namespace, !forecasts.isEmpty()));
        }
        planners.groups()
                .forEach(group -> forecasts.addAll(group.forecast(stage, config, manifests, namespace, delete)));

        return new Report(forecasts, skipped(manifests, forecasts, namespace), notes);
    }

    /** The API version and kind of each manifest that no forecast speaks of. */
    static List<String> skipped(List<Manifest> manifests, List<Forecast> forecasts, String namespace) {
        Map<String, List<Forecast>> byType = forecasts.stream()
                .collect(Collectors.groupingBy(
                        each -> each.kind().apiVersion() + " " + each.kind().name()));
        return manifests.stream()
                .filter(manifest -> byType.getOrDefault(type(manifest), List.of()).stream()
                        .noneMatch(forecast -> forecast.key().equals(manifest.key(forecast.kind(), namespace))))
                .map(PlanParts::type)
                .toList();
    }

    private static String type(Manifest manifest) {
        return manifest.content().path("apiVersion").asString("") + " "
                + manifest.content().path("kind").asString("");
    }

    /** Beside AWS objects, a Deployment is none of a plan's business unless Reeve runs it. */
    private List<Forecast> rollouts(List<Manifest> manifests, String namespace, boolean besideAws) {
        List<Manifest> deployments =
                manifests.stream().filter(RolloutPreview::isDeployment).toList();
        if (deployments.isEmpty() || (besideAws && !RolloutPreview.isManaged(stage))) {
            return List.of();
        }
        return deployments.stream()
                .map(deployment -> RolloutPreview.of(stage, deployment, namespace))
                .toList();
    }
}
