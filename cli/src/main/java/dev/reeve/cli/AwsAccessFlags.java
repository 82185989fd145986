package dev.reeve.cli;

import dev.reeve.aws.AwsSettings;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** ACK's flags for reaching AWS. An empty value counts as none, because ACK's charts pass many that way. */
final class AwsAccessFlags {
    @Option(
            names = "--aws-region",
            paramLabel = "REGION",
            description = "The region of objects that name none. Default: $AWS_REGION, else the AWS profile's.")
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
            names = "--http-client-timeout",
            paramLabel = "DURATION",
            description = "The limit for one AWS request; 0 for none. Default: 60s.")
    private @Nullable Duration httpTimeout;

    /** @param otherRegion is asked only if neither the flag nor {@code AWS_REGION} gives one */
    AwsSettings.Builder settings(Map<String, String> environment, Supplier<Optional<String>> otherRegion) {
        AwsSettings.Builder settings = AwsSettings.builder(firstOf(region, environment.get("AWS_REGION"))
                        .or(otherRegion)
                        .map(AwsAccessFlags::region)
                        .orElseThrow(() -> new Failure("No AWS region is set; pass --aws-region or set AWS_REGION.")))
                .pathStyle(pathStyle);
        // The https rule is ACK's, and covers its flags. The variable is the SDK's, for which any AWS tool takes http.
        firstOf(endpoint)
                .map(url -> url("--aws-endpoint-url", url, allowUnsafe))
                .or(() -> firstOf(environment.get("AWS_ENDPOINT_URL")).map(url -> url("AWS_ENDPOINT_URL", url, true)))
                .ifPresent(settings::endpoint);
        firstOf(identityEndpoint)
                .map(url -> url("--aws-identity-endpoint-url", url, allowUnsafe))
                .ifPresent(settings::identityEndpoint);
        if (httpTimeout != null) {
            settings.httpTimeout(httpTimeout);
        }
        return settings;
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

    static Optional<String> firstOf(@Nullable String... values) {
        for (String value : values) {
            if (value != null && !value.isEmpty()) {
                return Optional.of(value);
            }
        }
        return Optional.empty();
    }
}
