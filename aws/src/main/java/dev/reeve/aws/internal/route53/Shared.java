package dev.reeve.aws.internal.route53;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Pairs;
import dev.reeve.aws.internal.model.State;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.model.Tagging;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import software.amazon.awssdk.services.route53.model.ChangeTagsForResourceRequest;
import software.amazon.awssdk.services.route53.model.GetChangeRequest;
import software.amazon.awssdk.services.route53.model.ListTagsForResourceRequest;
import tools.jackson.databind.JsonNode;

/** What the three declarations have in common. */
final class Shared {
    static final String ADOPTION_POLICY = "services.k8s.aws/adoption-policy";

    private static final int TAGS_IN_CALL = 10;

    private Shared() {}

    /** The ID in the status, as requests take it. */
    static String id(Subject subject) {
        return Names.bare(subject.status("id"));
    }

    static String arn(Subject subject, String type, String id) {
        return "arn:" + subject.destination().partition() + ":route53:::" + type + "/" + Names.bare(id);
    }

    /** Route 53 refuses a repeated create, so one whose answer was lost is found by its caller reference. */
    static Optional<JsonNode> createdFor(Subject subject, Stream<JsonNode> candidates) {
        return candidates
                .filter(item -> Paths.text(item, "callerReference").equals(subject.token()))
                .findFirst();
    }

    /** Whether the resource is the account's to manage, and not that of a service such as Cloud Map. */
    static boolean isOwn(JsonNode resource) {
        return !resource.has("linkedService");
    }

    static Tagging tags(String type) {
        Function<Subject, Call> change =
                subject -> Call.of(ChangeTagsForResourceRequest.class, "resourceType", type, "resourceID", id(subject));
        Tagging.Read read = (aws, subject, _) -> Paths.get(
                aws.get(Call.of(ListTagsForResourceRequest.class, "resourceType", type, "resourceID", id(subject))),
                "resourceTagSet.tags");
        // Removing first makes room under the limit on a resource's tags.
        Function<Tagging.Retag, List<Call>> write = retag -> Stream.concat(
                        inParts(change.apply(retag.subject()), "removeTagKeys", retag.remove()),
                        inParts(change.apply(retag.subject()), "addTags", Json.items(Pairs.list(retag.put()))))
                .toList();
        return new Tagging(Field.pairs("tags"), "tags", read, write, false);
    }

    private static Stream<Call> inParts(Call call, String member, List<?> items) {
        return items.stream().gather(Gatherers.windowFixed(TAGS_IN_CALL)).map(part -> call.with(member, part));
    }

    /** The status of the last change, which is asked for only until it is INSYNC. Missing if no change is known. */
    static JsonNode progress(Reader aws, String changeId, String lastSeen) {
        if (changeId.isEmpty()) {
            return Json.MISSING;
        }
        // Route 53 forgets a change long after it has spread.
        return Optional.of(Call.of(GetChangeRequest.class, "id", Names.bare(changeId)))
                .filter(_ -> !lastSeen.equals("INSYNC"))
                .flatMap(call -> aws.find(call, "NoSuchChange"))
                .map(answer -> Paths.get(answer, "changeInfo.status"))
                .orElse(Json.of("INSYNC"));
    }

    static State state(JsonNode progress) {
        return Json.text(progress).equals("PENDING")
                ? new State.Settling("The last change is PENDING: it has not reached all of Route 53's name servers.")
                : State.READY;
    }
}
