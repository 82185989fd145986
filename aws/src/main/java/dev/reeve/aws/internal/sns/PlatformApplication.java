package dev.reeve.aws.internal.sns;

import static dev.reeve.aws.internal.model.Field.Trait.SENSITIVE;
import static dev.reeve.aws.internal.model.Field.Trait.WRITE_ONLY;

import dev.reeve.aws.internal.model.AdoptionFields;
import dev.reeve.aws.internal.model.Attributes;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.List;
import java.util.Optional;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.sns.model.CreatePlatformApplicationRequest;
import software.amazon.awssdk.services.sns.model.DeletePlatformApplicationRequest;
import software.amazon.awssdk.services.sns.model.GetPlatformApplicationAttributesRequest;
import software.amazon.awssdk.services.sns.model.ListPlatformApplicationsRequest;
import software.amazon.awssdk.services.sns.model.SetPlatformApplicationAttributesRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An application of a mobile push service. */
final class PlatformApplication {
    private static final List<Field> CREDENTIALS = List.of(
            Attributes.field("PlatformCredential").is(WRITE_ONLY, SENSITIVE),
            Attributes.field("PlatformPrincipal").is(WRITE_ONLY, SENSITIVE));
    private static final List<Field> SETTINGS = List.of(
            Attributes.field("EventDeliveryFailure").usuallyNone(),
            Attributes.field("EventEndpointCreated").usuallyNone(),
            Attributes.field("EventEndpointDeleted").usuallyNone(),
            Attributes.field("EventEndpointUpdated").usuallyNone(),
            Attributes.field("FailureFeedbackRoleArn").usuallyNone(),
            Attributes.field("SuccessFeedbackRoleArn").usuallyNone(),
            Attributes.field("SuccessFeedbackSampleRate"));

    private PlatformApplication() {}

    static AwsKind kind() {
        return Sns.declare("PlatformApplication")
                .fixed(Field.string("name").naming(), Field.string("platform").naming())
                // SNS checks a certificate against its key, so a change of either sends both.
                .facet(Facet.of(
                        edit -> set(
                                edit, Attributes.of(edit.subject(), CREDENTIALS).setAll(edit.members())),
                        CREDENTIALS))
                .facet(Facet.of(edit -> set(edit, edit.members()), SETTINGS))
                .link(Link.plain("eventDeliveryFailure", Sns.TOPIC_ARN))
                .link(Link.of("eventEndpointCreated", "eventEndpointCreatedRef", Sns.TOPIC_ARN))
                .link(Link.of("eventEndpointDeleted", "eventEndpointDeletedRef", Sns.TOPIC_ARN))
                .link(Link.of("eventEndpointUpdated", "eventEndpointUpdatedRef", Sns.TOPIC_ARN))
                .link(Sns.roleLink("failureFeedbackRoleARN"))
                .link(Sns.roleLink("successFeedbackRoleARN"))
                .describe(PlatformApplication::describe)
                .create(application -> application
                        .call(CreatePlatformApplicationRequest.class)
                        .with(
                                "attributes",
                                Attributes.of(application, CREDENTIALS).setAll(Attributes.of(application, SETTINGS))))
                .saves(CreatePlatformApplicationRequest.class, "platformApplicationARN", AwsKind.ARN)
                .delete((application, _) -> List.of(call(DeletePlatformApplicationRequest.class, application)))
                .list(aws -> AdoptionFields.of(all(aws), "arn", "platformApplicationARN"))
                .build();
    }

    static List<JsonNode> all(Reader aws) {
        return aws.all(Call.of(ListPlatformApplicationsRequest.class), "platformApplications");
    }

    private static Optional<ObjectNode> describe(Reader aws, Subject application) {
        String arn = arn(application);
        return Optional.of(Sns.attributes(aws, call(GetPlatformApplicationAttributesRequest.class, application))
                .put("arn", arn)
                .put("platform", arn.replaceFirst(".*:app/([^/]*)/.*", "$1"))
                .put("name", arn.substring(arn.lastIndexOf('/') + 1)));
    }

    private static List<Call> set(Edit edit, JsonNode attributes) {
        return List.of(call(SetPlatformApplicationAttributesRequest.class, edit.subject())
                .with("attributes", attributes));
    }

    private static Call call(Class<? extends SdkRequest> type, Subject application) {
        return Call.of(type, "platformApplicationARN", arn(application));
    }

    private static String arn(Subject application) {
        return Sns.arn(application, "app/" + application.text("platform") + "/" + application.text("name"));
    }
}
