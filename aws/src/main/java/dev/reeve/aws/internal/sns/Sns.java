package dev.reeve.aws.internal.sns;

import static dev.reeve.aws.internal.model.Comparison.IGNORING_CASE;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.Attributes;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.KindBuilder;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Referent;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Destination;
import dev.reeve.aws.internal.sdk.Reader;
import dev.reeve.aws.internal.sdk.Service;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What all of SNS's kinds share. */
final class Sns {
    static final String ABSENT = "NotFound";
    static final String ARN_COLUMN = ".status." + AwsKind.ARN;
    static final Referent TOPIC_ARN = Referent.arnOf(Service.SNS, "Topic");

    private Sns() {}

    static KindBuilder declare(String kind) {
        return AwsKind.declare(Service.SNS, kind)
                .adoptedBy("arn", "status." + AwsKind.ARN)
                .absentOn(ABSENT)
                .terminalOn("InvalidParameter", "ParameterValueInvalid", "ValidationException");
    }

    /** The ARN in the status, or else the one that the resource must have. */
    static String arn(Subject subject, String resource) {
        Destination at = subject.destination();
        return subject.arn().isEmpty()
                ? "arn:%s:sns:%s:%s:%s".formatted(at.partition(), at.region(), at.account(), resource)
                : subject.arn();
    }

    static Field flag(String attribute, boolean usual) {
        return Attributes.field(attribute).comparedAs(IGNORING_CASE).usually(String.valueOf(usual));
    }

    /** A link from a field such as {@code subscriptionRoleARN} to its Role. */
    static Link roleLink(String field) {
        return Link.of(field, field.replace("ARN", "Ref"), Referent.ROLE_ARN);
    }

    static ObjectNode attributes(Reader aws, Call get) {
        return Json.copy(aws.get(get).path("attributes"));
    }

    /** The attributes for a create. SNS refuses one that does not apply to the resource even at its usual value. */
    static ObjectNode unusual(Subject subject, List<Field> fields) {
        return Attributes.of(
                subject,
                fields.stream()
                        .filter(field -> !field.matches(subject.get(field.name()), Json.MISSING))
                        .toList());
    }

    /** A call that sets one attribute of a topic or a subscription. */
    static Call set(Call on, Field field, JsonNode value) {
        boolean noDelivery = field.equals(DeliveryPolicy.FIELD) && value.equals(field.usual());
        return on.with("attributeName", field.member()).with("attributeValue", noDelivery ? "" : value);
    }
}
