package dev.reeve.aws.fake.iam;

import static dev.reeve.aws.fake.iam.IamErrors.*;

import dev.reeve.aws.fake.Page;
import dev.reeve.aws.fake.Site;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import software.amazon.awssdk.services.iam.IamClient;
import software.amazon.awssdk.services.iam.model.*;

/** OpenID Connect providers. A provider is named by its URL without the scheme, and is never contacted. */
interface OidcCalls extends IamClient {

    /** Stands in for the thumbprint that IAM fetches from a provider when it is given none. */
    String FETCHED_THUMBPRINT = "9e99a48a9960b14926bb7f3b02e22da2b0ab7280";

    final class StoredProvider extends Entity {
        final Set<String> clientIds = new TreeSet<>();
        List<String> thumbprints;

        StoredProvider(Site site, String name, List<Tag> tags) {
            super(site, Kind.OIDC_PROVIDER, name, "/", tags);
        }

        void addClient(String clientId) {
            matching("clientID", clientId, ".{1,255}");
            quota("ClientIdsPerOpenIdConnectProvider", clientIds.size() + (clientIds.contains(clientId) ? 0 : 1), 100);
            clientIds.add(clientId);
        }

        void setThumbprints(List<String> given) {
            if (given.isEmpty() || given.size() > 5) {
                throw invalidInput("Thumbprint list must contain from 1 to 5 entries.");
            }
            thumbprints = given.stream()
                    .map(each -> matching("thumbprintList", each, ".{40}").toLowerCase(Locale.ROOT))
                    .toList();
        }
    }

    Account iam();

    @Override
    default CreateOpenIdConnectProviderResponse createOpenIDConnectProvider(
            CreateOpenIdConnectProviderRequest request) {
        String url = matching("url", request.url(), ".{1,255}");
        if (!url.matches("https://[^?#\\s]+")) {
            throw invalidInput("The URL must begin with https:// and have no query.");
        }
        StoredProvider provider = new StoredProvider(iam().site, url.substring("https://".length()), request.tags());
        request.clientIDList().forEach(provider::addClient);
        provider.setThumbprints(
                request.thumbprintList().isEmpty() ? List.of(FETCHED_THUMBPRINT) : request.thumbprintList());
        iam().providers.add(provider);
        return CreateOpenIdConnectProviderResponse.builder()
                .openIDConnectProviderArn(provider.arn())
                .tags(provider.tagsOrNull())
                .build();
    }

    @Override
    default GetOpenIdConnectProviderResponse getOpenIDConnectProvider(GetOpenIdConnectProviderRequest request) {
        StoredProvider provider = iam().providers.byArn(request.openIDConnectProviderArn());
        return GetOpenIdConnectProviderResponse.builder()
                .url(provider.name)
                .clientIDList(provider.clientIds)
                .thumbprintList(provider.thumbprints)
                .createDate(provider.createDate())
                .tags(provider.tagsOrNull())
                .build();
    }

    @Override
    default ListOpenIdConnectProvidersResponse listOpenIDConnectProviders(ListOpenIdConnectProvidersRequest request) {
        return ListOpenIdConnectProvidersResponse.builder()
                .openIDConnectProviderList(iam().providers
                        .all()
                        .map(each -> OpenIDConnectProviderListEntry.builder()
                                .arn(each.arn())
                                .build())
                        .toList())
                .build();
    }

    @Override
    default DeleteOpenIdConnectProviderResponse deleteOpenIDConnectProvider(
            DeleteOpenIdConnectProviderRequest request) {
        iam().providers.remove(iam().providers.byArn(request.openIDConnectProviderArn()));
        return DeleteOpenIdConnectProviderResponse.builder().build();
    }

    @Override
    default UpdateOpenIdConnectProviderThumbprintResponse updateOpenIDConnectProviderThumbprint(
            UpdateOpenIdConnectProviderThumbprintRequest request) {
        iam().providers.byArn(request.openIDConnectProviderArn()).setThumbprints(request.thumbprintList());
        return UpdateOpenIdConnectProviderThumbprintResponse.builder().build();
    }

    @Override
    default AddClientIdToOpenIdConnectProviderResponse addClientIDToOpenIDConnectProvider(
            AddClientIdToOpenIdConnectProviderRequest request) {
        iam().providers.byArn(request.openIDConnectProviderArn()).addClient(request.clientID());
        return AddClientIdToOpenIdConnectProviderResponse.builder().build();
    }

    @Override
    default RemoveClientIdFromOpenIdConnectProviderResponse removeClientIDFromOpenIDConnectProvider(
            RemoveClientIdFromOpenIdConnectProviderRequest request) {
        iam().providers.byArn(request.openIDConnectProviderArn()).clientIds.remove(request.clientID());
        return RemoveClientIdFromOpenIdConnectProviderResponse.builder().build();
    }

    @Override
    default TagOpenIdConnectProviderResponse tagOpenIDConnectProvider(TagOpenIdConnectProviderRequest request) {
        iam().providers.byArn(request.openIDConnectProviderArn()).tag(request.tags());
        return TagOpenIdConnectProviderResponse.builder().build();
    }

    @Override
    default UntagOpenIdConnectProviderResponse untagOpenIDConnectProvider(UntagOpenIdConnectProviderRequest request) {
        iam().providers.byArn(request.openIDConnectProviderArn()).untag(request.tagKeys());
        return UntagOpenIdConnectProviderResponse.builder().build();
    }

    @Override
    default ListOpenIdConnectProviderTagsResponse listOpenIDConnectProviderTags(
            ListOpenIdConnectProviderTagsRequest request) {
        Page<Tag> page =
                iam().providers.byArn(request.openIDConnectProviderArn()).tagPage(request.marker(), request.maxItems());
        return ListOpenIdConnectProviderTagsResponse.builder()
                .tags(page.items())
                .marker(page.next())
                .isTruncated(page.truncated())
                .build();
    }
}
