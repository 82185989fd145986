package dev.reeve.addons.internal.chart;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reeve.addons.internal.api.AddonCatalog;
import dev.reeve.addons.internal.api.Reason;
import dev.reeve.addons.internal.api.Refusal;
import dev.reeve.addons.internal.api.Trees;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Charts in an OCI registry, read by the distribution API. A tag spells a version's "+" as "_". */
final class OciRepository implements Repository {
    private static final String JSON = "application/json";
    private static final String MANIFEST = "application/vnd.oci.image.manifest.v1+json";
    private static final Set<String> CHART_LAYERS =
            Set.of("application/vnd.cncf.helm.chart.content.v1.tar+gzip", "application/tar+gzip");
    private static final Pattern PARAMETER = Pattern.compile("(\\w+)=\"([^\"]*)\"");
    private static final Pattern NEXT_PAGE = Pattern.compile("<([^>\\s]+)>;\\s*rel=\"?next");
    private static final int MOST_PAGES = 100;

    private final URI base;
    private final List<String> charts;
    private final Downloads downloads;
    private Optional<String> authorization = Optional.empty();

    OciRepository(AddonCatalog catalog, Map<String, String> credentials) {
        URI location = URI.create(catalog.repository().replaceFirst("/*$", "/"));
        // Docker Hub's name in references is not the name of its registry.
        String host = "docker.io".equals(location.getAuthority()) ? "registry-1.docker.io" : location.getAuthority();
        base = URI.create((catalog.isPlainHttp() ? "http://" : "https://") + host + "/v2" + location.getRawPath());
        charts = catalog.entries().stream()
                .map(AddonCatalog.Entry::name)
                .sorted()
                .toList();
        downloads = new Downloads(credentials);
    }

    @Override
    public List<AddonCatalog.Listing> list() {
        if (charts.isEmpty()) {
            Downloads.body(get(base.resolve("/v2/"), JSON));
        }
        return charts.stream()
                .map(chart -> new AddonCatalog.Listing(chart, "", Versions.newestFirst(versions(chart))))
                .toList();
    }

    @Override
    public Chart pull(String chart, String version) {
        List<String> versions = versions(chart);
        String tag = versions.stream()
                .filter(each -> Versions.same(each, version))
                .findFirst()
                .orElseThrow(() -> Downloads.lacking(chart, version, versions))
                .replace('+', '_');
        String digest = json(get(address(chart + "/manifests/" + tag), MANIFEST))
                .path("layers")
                .valueStream()
                .filter(layer -> CHART_LAYERS.contains(Trees.text(layer, "mediaType")))
                .map(layer -> Trees.text(layer, "digest"))
                .filter(text -> text.matches("sha256:\\p{XDigit}{64}"))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        Reason.CHART_NOT_FOUND, "%s:%s is not a Helm chart; check the name.".formatted(chart, tag)));
        return Chart.of(Downloads.verified(get(address(chart + "/blobs/" + digest), "*/*"), digest), chart, version);
    }

    private List<String> versions(String chart) {
        List<String> versions = new ArrayList<>();
        Optional<URI> page = Optional.of(address(chart + "/tags/list"));
        for (int pages = 0; page.isPresent() && pages < MOST_PAGES; pages++) {
            HttpResponse<byte[]> response = get(page.get(), JSON);
            if (response.statusCode() == 404) {
                break;
            }
            Trees.texts(json(response).path("tags")).forEach(tag -> versions.add(tag.replace('_', '+')));
            page = response.headers()
                    .firstValue("Link")
                    .map(NEXT_PAGE::matcher)
                    .filter(Matcher::find)
                    .map(link -> address(link.group(1)))
                    .filter(next -> Downloads.isSameServer(next, base));
        }
        return versions;
    }

    /** A token covers one chart, so each may bring a new challenge. */
    private HttpResponse<byte[]> get(URI uri, String accept) {
        HttpResponse<byte[]> response = downloads.get(uri, accept, authorization);
        if (response.statusCode() != 401 || !Downloads.isSameServer(response.uri(), base)) {
            return response;
        }
        String challenge = response.headers().firstValue("WWW-Authenticate").orElse("");
        authorization = challenge.regionMatches(true, 0, "Bearer ", 0, 7) ? token(challenge) : downloads.basic();
        return downloads.get(uri, accept, authorization);
    }

    private Optional<String> token(String challenge) {
        Map<String, String> parameters = new TreeMap<>();
        PARAMETER.matcher(challenge).results().forEach(each -> parameters.put(each.group(1), each.group(2)));
        String realm = parameters.getOrDefault("realm", "");
        if (!realm.startsWith("https://") && !realm.startsWith(base.getScheme() + "://")) {
            throw Downloads.unreachable(base + " asks for a login at no HTTPS address; check the registry.");
        }
        String query = Stream.of("service", "scope")
                .filter(parameters::containsKey)
                .map(name -> name + "=" + URLEncoder.encode(parameters.getOrDefault(name, ""), UTF_8))
                .collect(Collectors.joining("&", realm.contains("?") ? "&" : "?", ""));
        JsonNode answer = json(downloads.get(address(realm + query), JSON, downloads.basic()));
        return Optional.of("Bearer " + answer.path("token").asString(Trees.text(answer, "access_token")));
    }

    /** The text is the registry's, or holds a name of the user's. It is not quoted, since it may hold a signature. */
    private URI address(String text) {
        try {
            return base.resolve(text);
        } catch (IllegalArgumentException e) {
            throw Downloads.unreachable(
                    base + " leads to an address that is no URL; check the registry and the chart's name.");
        }
    }

    private JsonNode json(HttpResponse<byte[]> response) {
        try {
            return JsonMapper.shared().readTree(Downloads.body(response));
        } catch (JacksonException e) {
            throw Downloads.unreachable(base + " does not answer as an OCI registry does; check spec.repository.");
        }
    }

    @Override
    public void close() {
        downloads.close();
    }
}
