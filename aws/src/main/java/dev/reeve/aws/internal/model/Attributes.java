package dev.reeve.aws.internal.model;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.sdk.Spelling;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** For SQS and SNS, which keep a resource's settings in one map of strings. */
public final class Attributes {
    private Attributes() {}

    /** The field for an attribute. The document holds it under the attribute's own name. */
    public static Field field(String attribute) {
        return Field.string(Spelling.of(attribute)).sentAs(attribute).readFrom(attribute);
    }

    /** The attributes among these that have a value in the spec. */
    public static ObjectNode of(Subject subject, List<Field> fields) {
        var attributes = Json.object();
        fields.stream()
                .filter(field -> subject.has(field.name()))
                .forEach(field -> attributes.set(field.member(), subject.get(field.name())));
        return attributes;
    }

    /** The ARN of the queue that a redrive policy names. Other text, such as an ARN, stays as it is. */
    public static String deadLetterTarget(String redrivePolicy) {
        return Json.parseObject(redrivePolicy)
                .map(policy -> Paths.text(policy, "deadLetterTargetArn"))
                .orElse(redrivePolicy);
    }
}
