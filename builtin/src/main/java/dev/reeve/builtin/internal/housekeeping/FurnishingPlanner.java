package dev.reeve.builtin.internal.housekeeping;

import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.engine.Action;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Next;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.ConfigMapBuilder;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ServiceAccount;
import io.fabric8.kubernetes.api.model.ServiceAccountBuilder;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** Plans the two objects that every namespace has. */
final class FurnishingPlanner {
    static final Kind<Namespace> NAMESPACE = Kind.of(Namespace.class);
    static final Kind<ServiceAccount> ACCOUNT = Kind.of(ServiceAccount.class);
    static final Kind<ConfigMap> CONFIG_MAP = Kind.of(ConfigMap.class);
    static final String ACCOUNT_NAME = "default";
    static final String BUNDLE_NAME = "kube-root-ca.crt";

    private static final String DESCRIPTION = "kubernetes.io/description";
    private static final String PURPOSE = "The CA certificates with which a Pod verifies the API server at its "
            + "in-cluster address. They need not be good for any other server.";

    private FurnishingPlanner() {}

    static Plan account(ServiceAccountController.Snapshot snapshot) {
        if (snapshot.hasAccount()) {
            return Plan.done();
        }
        var account = new ServiceAccountBuilder()
                .withNewMetadata()
                .withNamespace(snapshot.namespace())
                .withName(ACCOUNT_NAME)
                .endMetadata()
                .build();
        return Plan.of(new Next.Done(), new Action.Create(ACCOUNT, account, "create the default ServiceAccount"));
    }

    static Plan rootCa(RootCaController.Snapshot snapshot) {
        ConfigMap stored = snapshot.published()
                .orElseGet(() -> new ConfigMapBuilder()
                        .withNewMetadata()
                        .withNamespace(snapshot.namespace())
                        .withName(BUNDLE_NAME)
                        .endMetadata()
                        .build());
        // Any description will do, so that managers that word it differently do not rewrite each other's.
        String description = stored.getMetadata().getAnnotations().getOrDefault(DESCRIPTION, "");
        ConfigMap wanted = stored.edit()
                .withData(Map.of("ca.crt", snapshot.rootCa()))
                .editMetadata()
                .addToAnnotations(DESCRIPTION, description.isEmpty() ? PURPOSE : description)
                .endMetadata()
                .build();
        if (snapshot.published().isEmpty()) {
            return Plan.of(new Next.Done(), new Action.Create(CONFIG_MAP, wanted, "publish the root CA"));
        }
        ObjectNode patch = Trees.patch(stored, wanted);
        return patch.isEmpty()
                ? Plan.done()
                : Plan.of(
                        new Next.Done(),
                        new Action.Patch(Target.of(CONFIG_MAP, stored), patch, "bring the root CA up to date"));
    }
}
