package example.website;

import dev.reeve.engine.Action;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Manager;
import dev.reeve.engine.Next;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.OwnerReference;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.apps.DeploymentBuilder;
import io.fabric8.kubernetes.api.model.apps.DeploymentStatus;
import io.fabric8.kubernetes.client.Config;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Keeps a Deployment of the size that a Website asks for. It deletes nothing: the garbage collector does that. */
public final class WebsiteController implements Controller<WebsiteController.Snapshot> {
    private static final Kind<GenericKubernetesResource> WEBSITES =
            Kind.generic("example.com", "v1", "Website", "websites", true);
    private static final Kind<Deployment> DEPLOYMENTS = Kind.of(Deployment.class);

    public record Snapshot(GenericKubernetesResource website, Optional<Deployment> deployment) {}

    public static Manager start(Config config) {
        return Manager.builder(config).controller(new WebsiteController()).start();
    }

    public static void main(String[] arguments) throws InterruptedException {
        try (Manager manager = start(Config.autoConfigure(null))) {
            Runtime.getRuntime().addShutdownHook(new Thread(manager::close));
            manager.awaitStop();
        }
    }

    @Override
    public Wiring wiring() {
        return Wiring.of("website", WEBSITES);
    }

    /** Reading the Deployment is all it takes to be woken when it changes. */
    @Override
    public Optional<Snapshot> observe(Key key, View view) {
        return view.get(WEBSITES, key)
                .filter(website -> !website.isMarkedForDeletion())
                .map(website -> new Snapshot(website, view.get(DEPLOYMENTS, key)));
    }

    @Override
    public Plan plan(Snapshot snapshot) {
        GenericKubernetesResource website = snapshot.website();
        int replicas = website.<Integer>get("spec", "replicas");
        if (snapshot.deployment().isEmpty()) {
            return Plan.of(
                    new Next.Again(),
                    new Action.Create(DEPLOYMENTS, deployment(website, replicas), "create the Deployment"));
        }
        Deployment deployment = snapshot.deployment().get();
        if (!deployment.hasOwnerReferenceFor(website)) {
            return Plan.of(new Next.Stalled("A Deployment of this name is somebody else's."));
        }
        if (deployment.getSpec().getReplicas() != replicas) {
            ObjectNode patch = JsonNodeFactory.instance.objectNode();
            patch.putObject("spec").put("replicas", replicas);
            return Plan.of(
                    new Next.Again(),
                    new Action.Patch(Target.of(DEPLOYMENTS, deployment), patch, "scale the Deployment"));
        }
        int serving = Optional.ofNullable(deployment.getStatus())
                .map(DeploymentStatus::getAvailableReplicas)
                .orElse(0);
        return Plan.done().withStatus(JsonNodeFactory.instance.objectNode().put("serving", serving));
    }

    private static Deployment deployment(GenericKubernetesResource website, int replicas) {
        var metadata = website.getMetadata();
        var labels = Map.of("example.com/website", metadata.getUid());
        return new DeploymentBuilder()
                .withNewMetadata()
                .withNamespace(metadata.getNamespace())
                .withName(metadata.getName())
                .withOwnerReferences(new OwnerReference(
                        WEBSITES.apiVersion(), true, true, WEBSITES.name(), metadata.getName(), metadata.getUid()))
                .endMetadata()
                .withNewSpec()
                .withReplicas(replicas)
                .withNewSelector()
                .withMatchLabels(labels)
                .endSelector()
                .withNewTemplate()
                .withNewMetadata()
                .withLabels(labels)
                .endMetadata()
                .withNewSpec()
                .addNewContainer()
                .withName("web")
                .withImage("nginx")
                .endContainer()
                .endSpec()
                .endTemplate()
                .endSpec()
                .build();
    }
}
