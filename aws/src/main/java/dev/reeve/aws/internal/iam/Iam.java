package dev.reeve.aws.internal.iam;

import static dev.reeve.aws.internal.model.Comparison.IGNORING_CASE;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Comparison;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.KindBuilder;
import dev.reeve.aws.internal.model.Shape;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.model.Tagging;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Destination;
import dev.reeve.aws.internal.sdk.Service;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiFunction;
import software.amazon.awssdk.core.SdkRequest;
import tools.jackson.databind.JsonNode;

/** What all of IAM's kinds share. */
final class Iam {
    static final String ABSENT = "NoSuchEntity";
    static final String MALFORMED = "MalformedPolicyDocument";
    static final Field PATH = Field.string("path").usually("/");
    private static final Field CREATE_DATE = Field.of("createDate", Shape.Scalar.TIME);

    /** Lists with the same names, whatever their order, case and repeats. */
    static final Comparison SAME_NAMES = (wanted, observed) -> names(wanted).equals(names(observed));

    private Iam() {}

    static KindBuilder declare(String kind) {
        return AwsKind.declare(Service.IAM, kind)
                .absentOn(ABSENT)
                .terminalOn("InvalidInput", "ValidationError")
                .wayOut("LimitExceeded", "Ask for less, or have the IAM quota raised in Service Quotas.");
    }

    /** A kind whose create answers with an entity, such as {@code role}, that has an ARN and an ID. */
    static KindBuilder declare(String kind, Class<? extends SdkRequest> create, String entity) {
        String id = entity + "ID";
        return declare(kind)
                .status(Field.string(id), CREATE_DATE)
                .incarnation(id)
                .saves(create, entity + ".arn", AwsKind.ARN)
                .saves(create, entity + "." + id, id);
    }

    /** The field {@code name}, which IAM knows as the member. */
    static Field name(String member) {
        return Field.string("name")
                .sentAs(member)
                .readFrom(member)
                .comparedAs(IGNORING_CASE)
                .naming();
    }

    /** @param on gives a call that names the resource */
    static Tagging tags(
            BiFunction<Class<? extends SdkRequest>, Subject, Call> on,
            Class<? extends SdkRequest> tag,
            Class<? extends SdkRequest> untag) {
        return Tagging.of(
                (_, _, document) -> document.path("tags"),
                (subject, tags) -> on.apply(tag, subject).with("tags", tags),
                (subject, keys) -> on.apply(untag, subject).with("tagKeys", keys));
    }

    /** The ARN in the status, or else the one that the resource must have. */
    static String arn(Subject subject, String resource) {
        Destination at = subject.destination();
        return subject.arn().isEmpty()
                ? "arn:%s:iam::%s:%s".formatted(at.partition(), at.account(), resource)
                : subject.arn();
    }

    /** IAM encodes documents as RFC 3986 says, in which a plus is not a space. */
    static String decode(JsonNode document) {
        return URLDecoder.decode(Json.text(document).replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    static SortedSet<String> names(JsonNode list) {
        var names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        names.addAll(Json.texts(list));
        return names;
    }

    /** Adds before it removes, so that access never lapses, except for the removals that must make room. */
    static List<Call> swap(List<Call> additions, List<Call> removals, int room) {
        var calls = new ArrayList<Call>();
        var remaining = removals.iterator();
        for (int added = 0; added < additions.size(); added++) {
            if (added >= room && remaining.hasNext()) {
                calls.add(remaining.next());
            }
            calls.add(additions.get(added));
        }
        remaining.forEachRemaining(calls::add);
        return calls;
    }
}
