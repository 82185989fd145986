package dev.reeve.aws.internal.model;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Destination;
import dev.reeve.aws.internal.sdk.SdkJson;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.core.SdkRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * An object as its kind's declaration sees it.
 *
 * @param spec with references and Secrets replaced by their values. For a create it also holds all of Reeve's tags.
 * @param status as stored, with any adoption fields; once the resource has been found, as observed
 * @param token unique to one attempt to create the resource, saved before that attempt and kept across its retries;
 *     empty if Reeve has made none. At most 64 letters, digits and hyphens.
 */
public record Subject(
        List<Field> fields,
        ObjectNode spec,
        ObjectNode status,
        Map<String, String> annotations,
        Destination destination,
        String token) {

    public Subject {
        fields = List.copyOf(fields);
        annotations = Map.copyOf(annotations);
    }

    public JsonNode get(String specPath) {
        return Paths.get(spec, specPath);
    }

    /** Empty where the spec has no value. */
    public String text(String specPath) {
        return Paths.text(spec, specPath);
    }

    public boolean has(String specPath) {
        return !Json.isNone(get(specPath));
    }

    /** Empty where the status has no value. */
    public String status(String path) {
        return Paths.text(status, path);
    }

    /** Empty until the resource has been created or found, unless an adoption field gives it. */
    public String arn() {
        return status(AwsKind.ARN);
    }

    /** A call with every field of the spec that has a value and that the request has a member for. */
    public Call call(Class<? extends SdkRequest> type) {
        var input = Json.object();
        for (Field field : fields) {
            if (has(field.name())
                    && !field.has(Field.Trait.LOCAL)
                    && SdkJson.member(type, field.member()).isPresent()) {
                input.set(field.member(), get(field.name()));
            }
        }
        return new Call(type, input);
    }

    public Subject withSpec(ObjectNode other) {
        return new Subject(fields, other, status, annotations, destination, token);
    }

    public Subject withStatus(ObjectNode other) {
        return new Subject(fields, spec, other, annotations, destination, token);
    }

    /** Without the spec, which may hold a password. */
    @Override
    public String toString() {
        return "Subject in " + destination;
    }
}
