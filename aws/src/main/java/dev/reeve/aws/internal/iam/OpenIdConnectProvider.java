package dev.reeve.aws.internal.iam;

import static dev.reeve.aws.internal.model.Comparison.EXACT;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.AdoptionFields;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.iam.model.AddClientIdToOpenIdConnectProviderRequest;
import software.amazon.awssdk.services.iam.model.CreateOpenIdConnectProviderRequest;
import software.amazon.awssdk.services.iam.model.DeleteOpenIdConnectProviderRequest;
import software.amazon.awssdk.services.iam.model.GetOpenIdConnectProviderRequest;
import software.amazon.awssdk.services.iam.model.ListOpenIdConnectProvidersRequest;
import software.amazon.awssdk.services.iam.model.RemoveClientIdFromOpenIdConnectProviderRequest;
import software.amazon.awssdk.services.iam.model.TagOpenIdConnectProviderRequest;
import software.amazon.awssdk.services.iam.model.UntagOpenIdConnectProviderRequest;
import software.amazon.awssdk.services.iam.model.UpdateOpenIdConnectProviderThumbprintRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An OpenID Connect provider. IAM takes its URL with {@code https://}, and gives it back without. */
final class OpenIdConnectProvider {
    private static final String SCHEME = "https://";
    private static final int MOST_CLIENTS = 100;
    private static final Field URL = Field.string("url")
            .comparedAs(EXACT.after(url -> Json.of(bare(url))))
            .naming();
    private static final Field CLIENTS = Field.of(CreateOpenIdConnectProviderRequest.class, "clientIDs", "clientIDList")
            .comparedAs((wanted, held) -> Set.copyOf(Json.texts(wanted)).equals(Set.copyOf(Json.texts(held))))
            .usuallyNone();
    private static final Field THUMBPRINTS = Field.of(
                    CreateOpenIdConnectProviderRequest.class, "thumbprints", "thumbprintList")
            .comparedAs(Iam.SAME_NAMES);

    private OpenIdConnectProvider() {}

    static AwsKind kind() {
        return Iam.declare("OpenIDConnectProvider")
                .fixed(URL)
                .facet(Facet.of(OpenIdConnectProvider::swapClients, CLIENTS))
                .facet(Facet.of(
                        edit -> List.of(call(UpdateOpenIdConnectProviderThumbprintRequest.class, edit.subject())
                                .with(edit.members())),
                        THUMBPRINTS))
                .tags(Iam.tags(
                        OpenIdConnectProvider::call,
                        TagOpenIdConnectProviderRequest.class,
                        UntagOpenIdConnectProviderRequest.class))
                .adoptedBy("arn", "status." + AwsKind.ARN)
                .prepare(OpenIdConnectProvider::prepare)
                .describe(OpenIdConnectProvider::describe)
                .create(provider ->
                        provider.call(CreateOpenIdConnectProviderRequest.class).with("url", whole(provider.get("url"))))
                .saves(CreateOpenIdConnectProviderRequest.class, "openIDConnectProviderARN", AwsKind.ARN)
                .delete((provider, _) -> List.of(call(DeleteOpenIdConnectProviderRequest.class, provider)))
                .list(OpenIdConnectProvider::list)
                .wayOut("OpenIdIdpCommunicationError", "Let IAM reach the provider's URL, or set spec.thumbprints.")
                .build();
    }

    /** A provider always has a thumbprint, so an empty list leaves the choice to IAM, as no list does. */
    private static ObjectNode prepare(Subject provider) {
        return provider.has(THUMBPRINTS.name())
                ? provider.spec()
                : provider.spec().deepCopy().without(THUMBPRINTS.name());
    }

    private static Optional<ObjectNode> describe(Reader aws, Subject provider) {
        ObjectNode found = aws.get(call(GetOpenIdConnectProviderRequest.class, provider));
        return Optional.of(found.put("url", whole(found.path("url"))).put("arn", arn(provider)));
    }

    private static List<Call> swapClients(Edit edit) {
        return Iam.swap(
                forClients(AddClientIdToOpenIdConnectProviderRequest.class, edit.subject(), edit.added(CLIENTS.name())),
                forClients(
                        RemoveClientIdFromOpenIdConnectProviderRequest.class,
                        edit.subject(),
                        edit.removed(CLIENTS.name())),
                MOST_CLIENTS - edit.from(CLIENTS.name()).size());
    }

    private static List<Call> forClients(Class<? extends SdkRequest> type, Subject provider, List<String> ids) {
        return ids.stream().map(id -> call(type, provider).with("clientID", id)).toList();
    }

    /** This list has no pages. */
    private static List<Map<String, String>> list(Reader aws) {
        ObjectNode answer = aws.get(Call.of(ListOpenIdConnectProvidersRequest.class));
        return AdoptionFields.of(Json.items(answer.path("openIDConnectProviderList")), "arn", "arn");
    }

    private static Call call(Class<? extends SdkRequest> type, Subject provider) {
        return Call.of(type, "openIDConnectProviderARN", arn(provider));
    }

    private static String arn(Subject provider) {
        return Iam.arn(provider, "oidc-provider/" + bare(provider.get("url")));
    }

    private static String bare(JsonNode url) {
        return Json.text(url).replaceFirst("^" + SCHEME, "");
    }

    private static String whole(JsonNode url) {
        return Json.text(url).contains("://") ? Json.text(url) : SCHEME + Json.text(url);
    }
}
