package dev.reeve.aws.internal.sns;

import static dev.reeve.aws.internal.model.Field.Trait.IMMUTABLE;
import static dev.reeve.aws.internal.model.Field.Trait.PLACE;
import static dev.reeve.aws.internal.model.Field.Trait.REQUIRED;

import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AdoptionFields;
import dev.reeve.aws.internal.model.Attributes;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Referent;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import dev.reeve.aws.internal.sdk.Service;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.sns.model.CreatePlatformEndpointRequest;
import software.amazon.awssdk.services.sns.model.DeleteEndpointRequest;
import software.amazon.awssdk.services.sns.model.GetEndpointAttributesRequest;
import software.amazon.awssdk.services.sns.model.ListEndpointsByPlatformApplicationRequest;
import software.amazon.awssdk.services.sns.model.SetEndpointAttributesRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One device of a platform application. Its token can change, so only its ARN identifies it for good. */
final class PlatformEndpoint {
    private static final String APPLICATION = "platformApplicationARN";
    private static final Field ENABLED = Sns.flag("Enabled", true);

    private PlatformEndpoint() {}

    static AwsKind kind() {
        return Sns.declare("PlatformEndpoint")
                .fixed(Field.string(APPLICATION).is(REQUIRED, IMMUTABLE))
                .facet(Facet.of(
                        PlatformEndpoint::setAttributes,
                        Attributes.field("Token").is(REQUIRED, PLACE),
                        Attributes.field("CustomUserData").usuallyNone(),
                        ENABLED))
                .status(Field.string("endpointARN").readFrom("arn"))
                .link(Link.plain(APPLICATION, Referent.arnOf(Service.SNS, "PlatformApplication"))
                        .intruding())
                .describe(PlatformEndpoint::describe)
                .create(endpoint -> endpoint.call(CreatePlatformEndpointRequest.class)
                        .with("attributes", Sns.unusual(endpoint, List.of(ENABLED))))
                .saves(CreatePlatformEndpointRequest.class, "endpointARN", AwsKind.ARN)
                .delete((endpoint, _) -> List.of(call(DeleteEndpointRequest.class, endpoint.arn())))
                .list(PlatformEndpoint::list)
                .wayOut(Sns.ABSENT, "Create the application, or correct spec.platformApplicationARN.")
                .build();
    }

    /** ACK keeps the ARN in {@code endpointARN} alone. */
    private static Optional<ObjectNode> describe(Reader aws, Subject endpoint) {
        return Stream.of(endpoint.status("endpointARN"), endpoint.arn())
                .filter(arn -> !arn.isEmpty())
                .findFirst()
                .or(() -> search(aws, endpoint))
                .map(arn -> Sns.attributes(aws, call(GetEndpointAttributesRequest.class, arn))
                        .put("arn", arn)
                        .put(APPLICATION, arn.replaceFirst(":endpoint/(.*)/[^/]*$", ":app/$1")));
    }

    /** SNS has no lookup by token, and a create would quietly return somebody else's endpoint. */
    private static Optional<String> search(Reader aws, Subject endpoint) {
        List<JsonNode> devices = endpoint.has(APPLICATION) ? of(aws, endpoint.text(APPLICATION)) : List.of();
        return devices.stream()
                .filter(device -> Paths.text(device, "attributes.Token").equals(endpoint.text("token")))
                .map(device -> Paths.text(device, "endpointARN"))
                .findFirst();
    }

    private static List<Call> setAttributes(Edit edit) {
        return List.of(
                call(SetEndpointAttributesRequest.class, edit.subject().arn()).with("attributes", edit.members()));
    }

    private static List<Map<String, String>> list(Reader aws) {
        return PlatformApplication.all(aws).stream()
                .flatMap(application ->
                        AdoptionFields.of(of(aws, Paths.text(application, APPLICATION)), "arn", "endpointARN").stream())
                .toList();
    }

    private static List<JsonNode> of(Reader aws, String application) {
        return aws.all(Call.of(ListEndpointsByPlatformApplicationRequest.class, APPLICATION, application), "endpoints");
    }

    private static Call call(Class<? extends SdkRequest> type, String arn) {
        return Call.of(type, "endpointARN", arn);
    }
}
