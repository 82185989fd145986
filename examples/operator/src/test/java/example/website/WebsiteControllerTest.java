package example.website;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reeve.builtin.BuiltinControllers;
import dev.reeve.sandbox.ClusterExtension;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.time.Duration;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WebsiteControllerTest {
    @RegisterExtension
    static final ClusterExtension CLUSTER = new ClusterExtension()
            .withNodes(1)
            .running(BuiltinControllers::start)
            .running(WebsiteController::start);

    private final KubernetesClient client = CLUSTER.client();

    @BeforeAll
    static void installTheCrd() {
        CLUSTER.client()
                .resource(WebsiteController.class.getResourceAsStream("/crd.yaml"))
                .create();
        eventually(() ->
                assertThat(CLUSTER.client().hasApiGroup("example.com", true)).isTrue());
    }

    @Test
    void aWebsiteServesAndTakesItsPodsWithIt() {
        serve("default", 2);
        serve("default", 3);

        client.resource(website("default", 3)).delete();

        eventually(() -> assertThat(client.pods().inNamespace("default").list().getItems())
                .isEmpty());
    }

    @Test
    void aNamespaceWithAWebsiteFinishesDeleting() {
        var namespace = client.resource("apiVersion: v1\nkind: Namespace\nmetadata: {name: shop}");
        namespace.create();
        serve("shop", 1);

        namespace.delete();

        eventually(() -> assertThat(namespace.get()).isNull());
    }

    private void serve(String namespace, int replicas) {
        var website = client.resource(website(namespace, replicas));
        website.serverSideApply();
        eventually(() -> assertThat(((GenericKubernetesResource) website.get()).<Integer>get("status", "serving"))
                .isEqualTo(replicas));
    }

    private static String website(String namespace, int replicas) {
        return """
                apiVersion: example.com/v1
                kind: Website
                metadata: {name: home, namespace: %s}
                spec: {replicas: %d}
                """.formatted(namespace, replicas);
    }

    private static void eventually(ThrowingRunnable assertion) {
        await().atMost(Duration.ofMinutes(1)).untilAsserted(assertion);
    }
}
