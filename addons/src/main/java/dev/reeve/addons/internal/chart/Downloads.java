package dev.reeve.addons.internal.chart;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reeve.addons.internal.api.Reason;
import dev.reeve.addons.internal.api.Refusal;
import dev.reeve.internal.text.Sha256;
import io.fabric8.kubernetes.client.internal.SSLUtils;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.GeneralSecurityException;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;

/** GET requests to one repository, each bounded in size and in time. */
final class Downloads implements AutoCloseable {
    /** The largest public indexes have some 30 MiB. */
    private static final long MOST_BYTES = 128L << 20;

    private static final Duration TO_CONNECT = Duration.ofSeconds(10);
    private static final Duration TO_FINISH = Duration.ofMinutes(2);
    private static final int MOST_REDIRECTS = 10;

    private final Optional<String> basic;
    private final HttpClient http;

    /** @param credentials the data of the catalog's Secret */
    Downloads(Map<String, String> credentials) {
        // A Secret that was made from files often has a line break at the end of each value.
        basic = Optional.ofNullable(credentials.get("username"))
                .map(user -> user.strip() + ":"
                        + credentials.getOrDefault("password", "").stripTrailing())
                .map(pair -> "Basic " + Base64.getEncoder().encodeToString(pair.getBytes(UTF_8)));
        var builder = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(TO_CONNECT)
                .executor(Thread::startVirtualThread);
        String authority = credentials.get("ca.crt");
        if (authority != null) {
            try {
                // fabric8 adds it to the system's authorities, but would pass over a text that is none.
                CertificateFactory.getInstance("X.509")
                        .generateCertificate(new ByteArrayInputStream(authority.getBytes(UTF_8)));
                builder.sslContext(
                        SSLUtils.sslContext(null, SSLUtils.trustManagers(authority, null, false, null, null)));
            } catch (GeneralSecurityException | IOException e) {
                throw unreachable("ca.crt in the catalog's Secret is no certificate; put one there in PEM.");
            }
        }
        http = builder.build();
    }

    /** The header that the catalog's credentials make. */
    Optional<String> basic() {
        return basic;
    }

    /** Follows redirects, and sends the authorization to the first server only. */
    HttpResponse<byte[]> get(URI first, String accept, Optional<String> authorization) {
        URI uri = first;
        try {
            for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
                var request = HttpRequest.newBuilder(uri).header("Accept", accept);
                if (isSameServer(uri, first)) {
                    authorization.ifPresent(value -> request.header("Authorization", value));
                }
                HttpResponse<byte[]> response = send(request.build());
                Optional<String> location = response.headers().firstValue("Location");
                if (response.statusCode() / 100 != 3 || location.isEmpty()) {
                    return response;
                }
                uri = uri.resolve(location.get());
            }
        } catch (IllegalArgumentException e) {
            throw unreachable(shown(first) + " leads to an address that is no HTTP URL; check the repository.");
        }
        throw unreachable(shown(first) + " redirects without end; check the repository.");
    }

    static byte[] body(HttpResponse<byte[]> response) {
        int status = response.statusCode();
        if (status == 200) {
            return response.body();
        }
        String remedy = status == 401 || status == 403 ? "the catalog's credentials" : "spec.repository";
        throw unreachable("%s answered %d; check %s.".formatted(shown(response.uri()), status, remedy));
    }

    /** @param sha256 in hex; empty if the repository gives none */
    static byte[] verified(HttpResponse<byte[]> response, String sha256) {
        byte[] body = body(response);
        if (!sha256.isEmpty() && !sha256.replaceFirst("^sha256:", "").equalsIgnoreCase(Sha256.hex(body))) {
            throw unreachable(shown(response.uri()) + " does not match its digest; publish the chart again.");
        }
        return body;
    }

    static boolean isSameServer(URI one, URI other) {
        return Objects.equals(one.getScheme(), other.getScheme())
                && Objects.equals(one.getAuthority(), other.getAuthority());
    }

    static Refusal unreachable(String sentence) {
        return new Refusal(Reason.CATALOG_UNREACHABLE, sentence);
    }

    static Refusal lacking(String chart, String version, List<String> versions) {
        String way = versions.isEmpty()
                ? "check the chart's name"
                : "the newest are "
                        + Versions.newestFirst(versions).stream().limit(5).collect(Collectors.joining(", "));
        return new Refusal(
                Reason.CHART_NOT_FOUND,
                "The repository has no version %s of the chart %s; %s.".formatted(version, chart, way));
    }

    private HttpResponse<byte[]> send(HttpRequest request) {
        var answer = http.sendAsync(
                request, HttpResponse.BodyHandlers.limiting(HttpResponse.BodyHandlers.ofByteArray(), MOST_BYTES));
        String cause;
        try {
            return answer.get(TO_FINISH.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            Throwable fault = Objects.requireNonNullElse(e.getCause(), e);
            cause = Objects.requireNonNullElse(fault.getMessage(), "no connection could be made");
        } catch (TimeoutException e) {
            cause = "no whole answer in " + TO_FINISH.toSeconds() + " s";
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            cause = "Reeve is stopping";
        }
        throw unreachable("%s cannot be read (%s); check the repository.".formatted(shown(request.uri()), cause));
    }

    /** Without the query, which in a redirect is often a signature. */
    private static String shown(URI uri) {
        return uri.getScheme() + "://" + uri.getHost() + (uri.getPort() < 0 ? "" : ":" + uri.getPort()) + uri.getPath();
    }

    @Override
    public void close() {
        http.shutdownNow();
    }
}
