package dev.reeve.aws.fake.sns;

import static dev.reeve.aws.fake.sns.Attributes.*;
import static dev.reeve.aws.fake.sns.SnsErrors.*;
import static dev.reeve.aws.fake.sns.Store.Kind.APPLICATION;
import static dev.reeve.aws.fake.sns.Store.Kind.ENDPOINT;

import dev.reeve.aws.fake.Page;
import dev.reeve.aws.fake.Site;
import dev.reeve.aws.fake.sns.Store.Resource;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import software.amazon.awssdk.services.sns.SnsClient;
import software.amazon.awssdk.services.sns.model.*;

/** Platform applications and their endpoints, for mobile push. */
interface PlatformCalls extends SnsClient {
    Store store();

    @Override
    default CreatePlatformApplicationResponse createPlatformApplication(CreatePlatformApplicationRequest request) {
        String name = matching("Name", request.name(), "[\\w.-]{1,256}");
        String platform =
                matching("Platform", request.platform(), "ADM|BAIDU|GCM|MPNS|WNS|(APNS(_VOIP)?|MACOS)(_SANDBOX)?");
        Site site = store().site();
        Resource application = new Resource(APPLICATION, site.arn("sns", "app/" + platform + "/" + name), null, site);
        application.attributes.put("Enabled", "true");
        changeApplication(application, request.attributes());
        Resource existing = store().find(APPLICATION, application.arn).orElse(application);
        if (!existing.attributes.equals(application.attributes)) {
            throw invalid("Name", "An application with the same name but different properties already exists");
        }
        store().add(existing);
        return CreatePlatformApplicationResponse.builder()
                .platformApplicationArn(existing.arn)
                .build();
    }

    @Override
    default GetPlatformApplicationAttributesResponse getPlatformApplicationAttributes(
            GetPlatformApplicationAttributesRequest request) {
        return GetPlatformApplicationAttributesResponse.builder()
                .attributes(disclosed(store().get(APPLICATION, request.platformApplicationArn())))
                .build();
    }

    @Override
    default SetPlatformApplicationAttributesResponse setPlatformApplicationAttributes(
            SetPlatformApplicationAttributesRequest request) {
        changeApplication(store().get(APPLICATION, request.platformApplicationArn()), request.attributes());
        return SetPlatformApplicationAttributesResponse.builder().build();
    }

    @Override
    default DeletePlatformApplicationResponse deletePlatformApplication(DeletePlatformApplicationRequest request) {
        store().find(APPLICATION, request.platformApplicationArn()).ifPresent(store()::remove);
        return DeletePlatformApplicationResponse.builder().build();
    }

    @Override
    default ListPlatformApplicationsResponse listPlatformApplications(ListPlatformApplicationsRequest request) {
        Page<Resource> page = Page.of(store().owned(APPLICATION), each -> each.arn, request.nextToken(), null);
        return ListPlatformApplicationsResponse.builder()
                .platformApplications(page.map(each -> PlatformApplication.builder()
                        .platformApplicationArn(each.arn)
                        .attributes(disclosed(each))
                        .build()))
                .nextToken(page.next())
                .build();
    }

    @Override
    default CreatePlatformEndpointResponse createPlatformEndpoint(CreatePlatformEndpointRequest request) {
        Resource application = store().get(APPLICATION, request.platformApplicationArn());
        String arn = application.arn.replace(":app/", ":endpoint/") + "/"
                + store().site().cloud().uuid();
        Resource fresh = new Resource(ENDPOINT, arn, application, store().site());
        Map<String, String> attributes = new TreeMap<>(request.attributes());
        attributes.putIfAbsent("Enabled", "true");
        attributes.putIfAbsent("CustomUserData", request.customUserData());
        attributes.put("Token", request.token());
        changeEndpoint(fresh, attributes);
        Resource endpoint = store().children(application)
                .filter(other -> Objects.equals(other.attributes.get("Token"), request.token()))
                .findAny()
                .orElse(fresh);
        if (!endpoint.attributes.equals(fresh.attributes)) {
            throw invalid(
                    "Token",
                    "Endpoint " + endpoint.arn + " already exists with the same Token, but different attributes.");
        }
        store().add(endpoint);
        return CreatePlatformEndpointResponse.builder()
                .endpointArn(endpoint.arn)
                .build();
    }

    @Override
    default GetEndpointAttributesResponse getEndpointAttributes(GetEndpointAttributesRequest request) {
        return GetEndpointAttributesResponse.builder()
                .attributes(store().get(ENDPOINT, request.endpointArn()).attributes)
                .build();
    }

    @Override
    default SetEndpointAttributesResponse setEndpointAttributes(SetEndpointAttributesRequest request) {
        changeEndpoint(store().get(ENDPOINT, request.endpointArn()), request.attributes());
        return SetEndpointAttributesResponse.builder().build();
    }

    @Override
    default DeleteEndpointResponse deleteEndpoint(DeleteEndpointRequest request) {
        store().find(ENDPOINT, request.endpointArn()).ifPresent(store()::remove);
        return DeleteEndpointResponse.builder().build();
    }

    @Override
    default ListEndpointsByPlatformApplicationResponse listEndpointsByPlatformApplication(
            ListEndpointsByPlatformApplicationRequest request) {
        Resource application = store().get(APPLICATION, request.platformApplicationArn());
        Page<Resource> page = Page.of(store().children(application), each -> each.arn, request.nextToken(), null);
        return ListEndpointsByPlatformApplicationResponse.builder()
                .endpoints(page.map(each -> Endpoint.builder()
                        .endpointArn(each.arn)
                        .attributes(each.attributes)
                        .build()))
                .nextToken(page.next())
                .build();
    }

    private static Map<String, String> disclosed(Resource application) {
        Map<String, String> attributes = new TreeMap<>(application.attributes);
        String credential = attributes.remove("PlatformCredential");
        attributes.remove("PlatformPrincipal");
        if (application.arn.contains(":app/GCM/")) {
            attributes.put("AuthenticationMethod", credential.startsWith("{") ? "Token" : "Key");
        } else if (application.arn.contains(":app/APNS")) {
            attributes.put(
                    "AuthenticationMethod", attributes.containsKey("ApplePlatformTeamID") ? "Token" : "Certificate");
        }
        return attributes;
    }

    private static void changeApplication(Resource application, Map<String, String> changes) {
        Map<String, String> next = apply(application.attributes, changes, (name, value) -> switch (name) {
            case "PlatformCredential", "PlatformPrincipal", "ApplePlatformTeamID", "ApplePlatformBundleID" -> value;
            case "EventEndpointCreated", "EventEndpointDeleted", "EventEndpointUpdated", "EventDeliveryFailure" ->
                matching(name, value, "|arn:[\\w-]+:sns:.+");
            case "SuccessFeedbackRoleArn", "FailureFeedbackRoleArn" -> matching(name, value, OPTIONAL_ROLE);
            case "SuccessFeedbackSampleRate" -> matching(name, value, PERCENT);
            case "Enabled" -> matching(name, value, BOOLEAN);
            default -> throw unknown(name);
        });
        Set<String> required = application.arn.contains(":app/GCM/")
                ? Set.of("PlatformCredential")
                : Set.of("PlatformCredential", "PlatformPrincipal");
        if (changes.isEmpty() || !next.keySet().containsAll(required)) {
            throw invalid(
                    "Attributes",
                    "Missing attributes; this platform needs "
                            + required.stream().sorted().toList());
        }
        application.attributes = next;
    }

    private static void changeEndpoint(Resource endpoint, Map<String, String> changes) {
        if (changes.isEmpty()) {
            throw invalid("Attributes", "cannot be empty");
        }
        endpoint.attributes = apply(endpoint.attributes, changes, (name, value) -> switch (name) {
            case "Token" -> matching(name, value, ".+");
            case "Enabled" -> matching(name, value, BOOLEAN);
            case "CustomUserData" -> matching(name, value, "(?s).{0,2047}");
            case "ChannelId", "UserId" -> value;
            default -> throw unknown(name);
        });
    }
}
