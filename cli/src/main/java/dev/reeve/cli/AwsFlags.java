package dev.reeve.cli;

import dev.reeve.aws.AwsSettings;
import dev.reeve.aws.AwsSettings.Gate;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** ACK's flags for the AWS controllers. An empty value counts as none, because ACK's charts pass many that way. */
final class AwsFlags {
    private static final Map<String, Gate> GATES = new TreeMap<>(Map.of(
            "ResourceAdoption", Gate.RESOURCE_ADOPTION,
            "ReadOnlyResources", Gate.READ_ONLY_RESOURCES,
            "TeamLevelCARM", Gate.TEAM_LEVEL_CARM,
            "ServiceLevelCARM", Gate.SERVICE_LEVEL_CARM,
            "IAMRoleSelector", Gate.IAM_ROLE_SELECTOR,
            "IgnoreFieldDrift", Gate.IGNORE_FIELD_DRIFT));

    @Option(
            names = "--aws-region",
            paramLabel = "REGION",
            description = "The region of objects that name none. Default: $AWS_REGION.")
    private String region = "";

    @Option(
            names = "--aws-endpoint-url",
            paramLabel = "URL",
            description = "Where AWS calls go. Default: $AWS_ENDPOINT_URL, else AWS.")
    private String endpoint = "";

    @Option(
            names = "--aws-identity-endpoint-url",
            paramLabel = "URL",
            description = "Where the call that finds Reeve's own account goes.")
    private String identityEndpoint = "";

    @Option(
            names = "--allow-unsafe-aws-endpoint-urls",
            arity = "0..1",
            fallbackValue = "true",
            paramLabel = "BOOL",
            description = "Allows http in those two flags.")
    private boolean allowUnsafe;

    @Option(
            names = "--aws-endpoint-use-path-style",
            arity = "0..1",
            fallbackValue = "true",
            paramLabel = "BOOL",
            description = "Puts a bucket's name in the path, not the host.")
    private boolean pathStyle;

    @Option(
            names = "--allow-namespace-endpoints",
            arity = "0..1",
            fallbackValue = "true",
            paramLabel = "BOOL",
            description = "Honours a namespace's endpoint-url annotation.")
    private boolean namespaceEndpoints;

    @Option(
            names = "--http-client-timeout",
            paramLabel = "DURATION",
            description = "The limit for one AWS request; 0 for none. Default: 60s.")
    private @Nullable Duration httpTimeout;

    @Option(
            names = "--resource-tags",
            paramLabel = "KEY=VALUE,...",
            description = "Tags for every resource. Default: ACK's two.")
    private @Nullable List<String> tags;

    @Option(
            names = "--deletion-policy",
            paramLabel = "POLICY",
            description = "delete or retain: what becomes of a deleted object's resource. Default: delete.")
    private String deletionPolicy = "";

    @Option(
            names = "--reconcile-default-resync-seconds",
            paramLabel = "N",
            description = "How often to look for drift. Default, and 0: 600.")
    private int resyncSeconds;

    @Option(
            names = "--reconcile-resource-resync-seconds",
            paramLabel = "KIND=N",
            description = "The same for one kind.")
    private List<String> resyncByKind = List.of();

    @Option(
            names = "--reconcile-default-max-concurrent-syncs",
            paramLabel = "N",
            description = "How many objects of a kind to work on at once. Default: 32.")
    private @Nullable Integer workers;

    @Option(
            names = "--reconcile-resource-max-concurrent-syncs",
            paramLabel = "KIND=N",
            description = "The same for one kind.")
    private List<String> workersByKind = List.of();

    @Option(
            names = "--enable-carm",
            arity = "0..1",
            fallbackValue = "true",
            paramLabel = "BOOL",
            description = "Lets a namespace choose its account through the CARM ConfigMaps. Default: true.")
    private boolean carm = true;

    @Option(
            names = "--enable-cross-namespace",
            arity = "0..1",
            fallbackValue = "true",
            paramLabel = "BOOL",
            description = "Lets references, Secrets and FieldExports cross namespaces. Default: false.")
    private boolean crossNamespace;

    @Option(
            names = "--enable-field-export-reconciler",
            arity = "0..1",
            fallbackValue = "true",
            paramLabel = "BOOL",
            description = "Acts on FieldExport objects. Default: true.")
    private boolean fieldExport = true;

    @Option(names = "--feature-gates", paramLabel = "NAME=BOOL,...", description = "ACK's feature gates.")
    private List<String> gates = List.of();

    /** @param kinds the kinds that a flag may name */
    AwsSettings settings(Map<String, String> environment, Collection<String> kinds) {
        AwsSettings.Builder settings = AwsSettings.builder(firstOf(region, environment.get("AWS_REGION"))
                        .map(AwsFlags::region)
                        .orElseThrow(() -> new Failure("No AWS region is set; pass --aws-region or set AWS_REGION.")))
                .pathStyle(pathStyle)
                .namespaceEndpoints(namespaceEndpoints)
                .retain(retain())
                .carm(carm)
                .crossNamespace(crossNamespace)
                .fieldExport(fieldExport);
        // The https rule is ACK's, and covers its flags. The variable is the SDK's, for which any AWS tool takes http.
        firstOf(endpoint)
                .map(url -> url("--aws-endpoint-url", url, allowUnsafe))
                .or(() -> firstOf(environment.get("AWS_ENDPOINT_URL")).map(url -> url("AWS_ENDPOINT_URL", url, true)))
                .ifPresent(settings::endpoint);
        firstOf(identityEndpoint)
                .map(url -> url("--aws-identity-endpoint-url", url, allowUnsafe))
                .ifPresent(settings::identityEndpoint);
        firstOf(environment.get("ACK_SYSTEM_NAMESPACE"), environment.get("K8S_NAMESPACE"))
                .ifPresent(settings::systemNamespace);
        if (httpTimeout != null) {
            settings.httpTimeout(httpTimeout);
        }
        if (tags != null) {
            settings.tags(Lists.pairs("--resource-tags", tags));
        }
        Lists.pairs("--feature-gates", gates).forEach((name, value) -> settings.gate(gate(name), isOn(name, value)));
        setPace(settings, kinds);
        return settings.build();
    }

    private void setPace(AwsSettings.Builder settings, Collection<String> kinds) {
        if (resyncSeconds < 0) {
            throw new Failure("--reconcile-default-resync-seconds cannot be negative; use 0 for the default.");
        }
        if (resyncSeconds > 0) {
            settings.resync(Duration.ofSeconds(resyncSeconds));
        }
        if (workers != null) {
            settings.workers(positive("--reconcile-default-max-concurrent-syncs", workers.toString()));
        }
        byKind("--reconcile-resource-resync-seconds", resyncByKind, kinds)
                .forEach((kind, seconds) -> settings.resync(kind, Duration.ofSeconds(seconds)));
        byKind("--reconcile-resource-max-concurrent-syncs", workersByKind, kinds)
                .forEach(settings::workers);
    }

    private boolean retain() {
        return switch (deletionPolicy) {
            case "", "delete" -> false;
            case "retain" -> true;
            default -> throw new Failure("--deletion-policy must be delete or retain, not '" + deletionPolicy + "'.");
        };
    }

    private static String region(String name) {
        if (!name.matches("[a-zA-Z0-9-]+")) {
            throw new Failure("'" + name + "' is not an AWS region; give one such as us-west-2.");
        }
        return name;
    }

    private static URI url(String source, String text, boolean allowHttp) {
        try {
            URI url = new URI(text);
            if (url.getHost() != null && "http".equals(url.getScheme()) && !allowHttp) {
                throw new Failure(source + " is not https; use https, or add --allow-unsafe-aws-endpoint-urls.");
            }
            if (url.getHost() != null && ("https".equals(url.getScheme()) || "http".equals(url.getScheme()))) {
                return url;
            }
            throw new URISyntaxException(text, "no scheme or host");
        } catch (URISyntaxException e) {
            throw new Failure("%s must be a URL such as https://aws.example, not '%s'.".formatted(source, text), e);
        }
    }

    private static Gate gate(String name) {
        Gate gate = GATES.get(name);
        if (gate == null) {
            throw new Failure("--feature-gates has no gate '%s'; choose from %s."
                    .formatted(name, String.join(", ", GATES.keySet())));
        }
        return gate;
    }

    private static boolean isOn(String gate, String value) {
        try {
            return GoValues.bool(value);
        } catch (TypeConversionException e) {
            throw new Failure("--feature-gates needs true or false for %s, not '%s'.".formatted(gate, value), e);
        }
    }

    private static Map<String, Integer> byKind(String flag, List<String> values, Collection<String> kinds) {
        Map<String, Integer> numbers = new LinkedHashMap<>();
        Lists.pairs(flag, values).forEach((kind, n) -> numbers.put(Lists.kind(flag, kind, kinds), positive(flag, n)));
        return numbers;
    }

    private static int positive(String flag, String number) {
        if (!number.matches("[1-9]\\d{0,8}")) {
            throw new Failure("%s needs a whole number from 1 to 999999999, not '%s'.".formatted(flag, number));
        }
        return Integer.parseInt(number);
    }

    private static Optional<String> firstOf(@Nullable String... values) {
        for (String value : values) {
            if (value != null && !value.isEmpty()) {
                return Optional.of(value);
            }
        }
        return Optional.empty();
    }
}
