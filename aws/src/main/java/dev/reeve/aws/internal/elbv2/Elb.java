package dev.reeve.aws.internal.elbv2;

import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.KindBuilder;
import dev.reeve.aws.internal.model.Pairs;
import dev.reeve.aws.internal.model.Referent;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.model.Tagging;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import dev.reeve.aws.internal.sdk.Service;
import java.util.List;
import java.util.Optional;
import java.util.stream.Gatherers;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.AddTagsRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.DescribeTagsRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.RemoveTagsRequest;
import tools.jackson.databind.JsonNode;

/** What the four kinds share: tags, and the ways to find a resource. */
final class Elb {
    static final Referent BALANCER = Referent.arnOf(Service.ELBV2, "LoadBalancer");
    private static final int MOST_ARNS_FOR_TAGS = 20;

    private Elb() {}

    static KindBuilder declare(String kind) {
        return AwsKind.declare(Service.ELBV2, kind)
                .tags(Tagging.of(
                        (aws, subject, _) ->
                                Paths.get(aws.get(describeTags(List.of(subject.arn()))), "tagDescriptions[].tags"),
                        (subject, tags) ->
                                Call.of(AddTagsRequest.class, "resourceARNs", List.of(subject.arn()), "tags", tags),
                        (subject, keys) -> Call.of(
                                RemoveTagsRequest.class, "resourceARNs", List.of(subject.arn()), "tagKeys", keys)))
                .absentOn(kind + "NotFound")
                .terminalOn("InvalidConfigurationRequest", "ValidationError");
    }

    /** A describe call for the subject's ARN if that is known, and otherwise for its name. */
    static Call byArnOrName(Class<? extends SdkRequest> describe, String arns, Subject subject) {
        return subject.arn().isEmpty()
                ? Call.of(describe, "names", List.of(subject.text("name")))
                : Call.of(describe, arns, List.of(subject.arn()));
    }

    /**
     * Picks the subject's listener or rule from all those of its parent. The owner tag comes first, because the spec's
     * port or priority may have been edited since a create whose answer was lost.
     *
     * @param arn the member that holds a sibling's ARN
     * @param place the member, of a sibling and of the spec, that no two siblings share
     */
    static Optional<JsonNode> among(Reader aws, Subject subject, List<JsonNode> siblings, String arn, String place) {
        return tagged(aws, subject, texts(siblings, arn))
                .flatMap(own -> having(siblings, arn, own))
                .or(() -> having(siblings, place, subject.text(place)));
    }

    private static Optional<String> tagged(Reader aws, Subject subject, List<String> arns) {
        String owner = subject.annotations().get(AwsKind.OWNER);
        if (owner == null) {
            return Optional.empty();
        }
        for (List<String> batch : batches(arns, MOST_ARNS_FOR_TAGS)) {
            // A sibling's deletion fails the whole batch, and must not pass for the absence of the subject's resource.
            JsonNode answer = aws.find(describeTags(batch), "ListenerNotFound", "RuleNotFound")
                    .orElseThrow(
                            () -> Setback.waiting("A listener or a rule was deleted while its tags were being read."));
            for (JsonNode description : Paths.all(answer, "tagDescriptions[]")) {
                if (owner.equals(Pairs.read(description.path("tags")).get(AwsKind.OWNER))) {
                    return Optional.of(Paths.text(description, "resourceARN"));
                }
            }
        }
        return Optional.empty();
    }

    static Optional<JsonNode> having(List<JsonNode> items, String member, String value) {
        return items.stream()
                .filter(item -> Paths.text(item, member).equals(value))
                .findFirst();
    }

    static List<String> texts(List<JsonNode> items, String member) {
        return items.stream().map(item -> Paths.text(item, member)).toList();
    }

    static <T> List<List<T>> batches(List<T> items, int size) {
        return items.stream().gather(Gatherers.windowFixed(size)).toList();
    }

    private static Call describeTags(List<String> arns) {
        return Call.of(DescribeTagsRequest.class, "resourceARNs", arns);
    }
}
