package dev.reeve.builtin.internal.garbage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.builtin.lab.ClusterTest;
import dev.reeve.builtin.lab.Yaml;
import io.fabric8.kubernetes.api.model.APIService;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.apiextensions.v1.CustomResourceDefinition;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.dsl.Resource;
import io.fabric8.kubernetes.client.dsl.base.ResourceDefinitionContext;
import java.util.Locale;

/** The base of tests that install kinds while the manager runs. */
public abstract class CustomKindsTest extends ClusterTest {
    protected static final String GROUP = "late.example.com";

    protected CustomResourceDefinition install(String kind) {
        return client.resource(Yaml.model("""
                metadata: {name: %1$s.%2$s}
                spec:
                  {group: %2$s, scope: Namespaced, names: {plural: %1$s, kind: %3$s},
                   versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}
                """.formatted(plural(kind), GROUP, kind), CustomResourceDefinition.class))
                .create();
    }

    /** Creates the object as soon as its kind is served. */
    protected Resource<GenericKubernetesResource> custom(String namespace, String kind, String metadata) {
        var context = new ResourceDefinitionContext.Builder()
                .withGroup(GROUP)
                .withVersion("v1")
                .withKind(kind)
                .withPlural(plural(kind))
                .withNamespaced(true)
                .build();
        var object = Yaml.model(
                "{apiVersion: %s/v1, kind: %s, metadata: %s}".formatted(GROUP, kind, metadata),
                GenericKubernetesResource.class);
        var resource = client.genericKubernetesResources(context)
                .inNamespace(namespace)
                .resource(object);
        eventually(() -> {
            try {
                resource.create();
            } catch (KubernetesClientException e) {
                throw new AssertionError(e);
            }
        });
        return resource;
    }

    /** Registers an API that no server provides, and returns what removes it once discovery shows it as stale. */
    protected AutoCloseable breakDiscovery() {
        var service = client.resource(Yaml.model("""
                metadata: {name: v1.broken.example.com}
                spec:
                  {group: broken.example.com, version: v1, groupPriorityMinimum: 100, versionPriority: 1,
                   insecureSkipTLSVerify: true, service: {namespace: default, name: nowhere}}
                """, APIService.class));
        service.create();
        eventually(() -> assertThat(discovered()).contains("broken.example.com", "Stale"));
        return service::delete;
    }

    private String discovered() {
        var http = client.getHttpClient();
        var request = http.newHttpRequestBuilder()
                .uri(client.getMasterUrl() + "apis")
                .setHeader("Accept", "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList");
        return http.sendAsync(request.build(), String.class).join().body();
    }

    protected static String reference(HasMetadata owner) {
        return "{apiVersion: %s, kind: %s, name: %s, uid: '%s', blockOwnerDeletion: true}"
                .formatted(
                        owner.getApiVersion(),
                        owner.getKind(),
                        owner.getMetadata().getName(),
                        owner.getMetadata().getUid());
    }

    private static String plural(String kind) {
        return kind.toLowerCase(Locale.ROOT) + "s";
    }
}
