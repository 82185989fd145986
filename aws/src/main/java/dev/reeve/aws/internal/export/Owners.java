package dev.reeve.aws.internal.export;

import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.lifecycle.AwsObject;
import dev.reeve.aws.internal.lifecycle.DefaultTags;
import dev.reeve.aws.internal.lifecycle.Survey;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.engine.Index;
import dev.reeve.engine.Preview;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Tells who manages a resource already, since a second manager would fight the first. */
final class Owners {
    private static final String VERSION_TAG = "services.k8s.aws/controller-version";

    private final Optional<Preview> cluster;
    private final String account;
    private volatile boolean isUnsure;

    Owners(Optional<Preview> cluster, String account) {
        this.account = account;
        this.cluster = cluster;
    }

    /** Reeve leaves its version on a resource that it retains, so only ACK's counts as a sign of an owner. */
    static Optional<String> byTags(Map<String, String> tags) {
        return tag(tags, AwsKind.OWNER, "Reeve, under the owner ID ")
                .or(() -> tag(tags, VERSION_TAG, "ACK, unless its tag is stale: " + VERSION_TAG + "=")
                        .filter(owner -> !owner.contains(DefaultTags.MARK)))
                .or(() -> tag(tags, "aws:cloudformation:stack-name", "the CloudFormation stack "));
    }

    private static Optional<String> tag(Map<String, String> tags, String key, String words) {
        return Optional.ofNullable(tags.get(key)).map(words::concat);
    }

    Optional<String> of(Survey resource) {
        return inCluster(resource).or(() -> byTags(resource.tags()));
    }

    /** Whether some resource without tags could not be looked up in a cluster. */
    boolean isUnsure() {
        return isUnsure;
    }

    private Optional<String> inCluster(Survey resource) {
        AwsKind kind = resource.kind();
        var managed = new Index<>(kind.kind(), "managed", stored -> {
            var object = AwsObject.of(kind, stored);
            return object.finalizers().contains(kind.finalizer())
                    ? ids(kind, Paths.text(object.status(), "ackResourceMetadata.ownerAccountID"), object.status())
                    : List.<String>of();
        });
        try {
            isUnsure |= cluster.isEmpty() && kind.tagging().isEmpty();
            return cluster.stream()
                    .flatMap(preview -> ids(kind, account, resource.status()).stream()
                            .flatMap(id -> preview.view().find(managed, id).stream()))
                    .map(stored -> AwsObject.of(kind, stored).toString())
                    .findFirst();
        } catch (KubernetesClientException unreadable) {
            isUnsure |= kind.tagging().isEmpty();
            return Optional.empty();
        }
    }

    private static List<String> ids(AwsKind kind, String account, JsonNode status) {
        return Stream.concat(Stream.of(AwsKind.ARN), kind.incarnation().stream())
                .map(path -> Paths.text(status, path))
                .filter(id -> !id.isEmpty())
                .map(id -> account + " " + id)
                .toList();
    }
}
